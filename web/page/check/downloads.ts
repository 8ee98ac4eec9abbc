// Fetches a runtime's files from the site, and keeps them in the browser's cache storage.
import downloads from "virtual:downloads";
import type { Assets } from "./runtime/protocol.js";

export type Download = keyof typeof downloads;
export type OnBytes = (done: number, total: number) => void;

const addressOf = (url: string): string => new URL(url, import.meta.url).href;

/** There is none on a site without https, or where storage is blocked. */
async function openCache(): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(`myosu ${addressOf(".")}`);
    const files = Object.values(downloads).flatMap((group) => Object.values(group));
    const current = new Set(files.map(({ url }) => addressOf(url)));
    for (const old of await cache.keys()) if (!current.has(old.url)) await cache.delete(old);
    return cache;
  } catch {
    return undefined;
  }
}

async function packed(
  url: string,
  cache: Cache | undefined,
  count: (bytes: number) => void,
): Promise<Blob> {
  const kept = await cache?.match(url);
  if (kept) return kept.blob();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  await cache?.put(url, new Response(blob)).catch(() => undefined);
  return blob;
}

/** `onBytes` hears only of what comes over the network. */
export async function download(names: Download[], onBytes?: OnBytes): Promise<Assets> {
  const cache = await openCache();
  const files = names.flatMap((name) => Object.entries(downloads[name]));
  let [done, total] = [0, 0];
  for (const [, { url, bytes }] of files) total += (await cache?.match(addressOf(url))) ? 0 : bytes;
  const entries = files.map(async ([name, { url }]) => {
    const blob = await packed(addressOf(url), cache, (bytes) => onBytes?.((done += bytes), total));
    try {
      const unpacked = blob.stream().pipeThrough(new DecompressionStream("gzip"));
      return [name, await new Response(unpacked).arrayBuffer()] as const;
    } catch (error) {
      await cache?.delete(addressOf(url));
      throw error;
    }
  });
  return Object.fromEntries(await Promise.all(entries));
}
