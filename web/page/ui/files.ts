import { tell } from "../state/store.js";

const MOST_BYTES = 20_000_000;

/** Nothing, and a notice, if it is no text. */
export async function textOf(file: File): Promise<string | undefined> {
  try {
    if (file.size > MOST_BYTES) throw new RangeError();
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    tell("badFile");
    return undefined;
  }
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
