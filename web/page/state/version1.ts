// Version 1 kept each part of the state whole, in the tab's session storage and in local storage.
import * as v from "valibot";
import { attempt } from "./attempt.js";
import type { Records } from "./records.js";

const PREFIX = "myosu/1/";
const shelved = v.looseObject({ id: v.string() });
const stored = v.object({
  saved: v.number(),
  value: v.looseObject({ current: v.optional(shelved), earlier: v.optional(v.array(shelved)) }),
});

export interface OldWork extends Records {
  /** The name that this tab's records have among them. */
  writer?: string;
  damaged: boolean;
  /** For when the records are safe in the new store. What could not be read stays. */
  remove: () => void;
}

export function oldWork(): OldWork {
  const taken: [Storage, string][] = [];
  const tab = attempt(() => sessionStorage.getItem(`${PREFIX}tab`)) ?? "own";
  const old: OldWork = {
    screens: new Map(),
    works: new Map(),
    writer: `v1-${tab}`,
    damaged: false,
    remove: () => taken.forEach(([storage, key]) => storage.removeItem(key)),
  };

  function take(storage: Storage, key: string): void {
    const [part, owner = tab] = key.slice(PREFIX.length).split("/");
    if (part === "tab") return;
    const record = attempt(() => v.parse(stored, JSON.parse(storage.getItem(key) ?? "")));
    if (!record) return void (old.damaged = true);
    const { current, earlier = [], ...settings } = record.value;
    const place = `${part}/v1-${owner}`;
    const all = current ? [...earlier, current] : [];
    for (const [index, work] of all.entries())
      old.works.set(`${place}/${work.id}`, { saved: record.saved - all.length + index, work });
    const saved = record.saved;
    old.screens.set(place, { saved, settings, current: current && `${place}/${current.id}` });
    taken.push([storage, key]);
  }

  for (const storage of [attempt(() => localStorage), attempt(() => sessionStorage)]) {
    for (const key of Object.keys(storage ?? {}))
      if (storage && key.startsWith(PREFIX)) take(storage, key);
  }
  return old;
}
