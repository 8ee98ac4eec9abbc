// Keeps the state in IndexedDB. Nothing is ever dropped to make room.
import { openDB, type IDBPDatabase } from "idb";
import { attempt } from "./attempt.js";
import { newId, VERSION, type State } from "./model.js";
import { PARTS, restore, type Part, type Records, type Shelved } from "./records.js";
import { oldWork } from "./version1.js";

const STORES = ["screens", "works"] as const;
const WRITER = `myosu/${VERSION}/writer`;
const OPENING_MILLISECONDS = 10_000;
/** A screen holds settings, and each new tab takes over those of the last. */
const MOST_SCREENS = 100;

/** Nothing where it is blocked, or does not answer. */
function open(): Promise<IDBPDatabase | undefined> {
  const opening = attempt(() =>
    openDB("myosu", VERSION, {
      upgrade: (made) => STORES.forEach((name) => made.createObjectStore(name)),
      blocking: () => database?.close(),
    }),
  );
  const late = new Promise<undefined>((done) => setTimeout(done, OPENING_MILLISECONDS));
  return Promise.race([opening?.catch(() => undefined), late]);
}

const database = await open();

const lastWriter = (): string | undefined =>
  attempt(() => sessionStorage.getItem(WRITER)) ?? undefined;

// A copy of a tab gets its session storage too, so only a reload may keep the name.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const writer = (arrival?.type === "reload" && lastWriter()) || newId();

/** Of the work whose writing has ended well. */
const keys = new WeakMap<Shelved, string>();
/** Those that this tab has read or written. */
const seen = new Set<string>();
let lastSaved = 0;
const now = (): number => (lastSaved = Math.max(Date.now(), lastSaved + 0.001));

/** All of it or nothing. A record of `undefined` is deleted. It has begun when this returns. */
async function write(records: Records): Promise<boolean> {
  try {
    if (!database) return false;
    const transaction = database.transaction(STORES, "readwrite");
    const steps: Promise<unknown>[] = [transaction.done];
    try {
      for (const name of STORES) {
        const store = transaction.objectStore(name);
        for (const [key, record] of records[name])
          steps.push(record === undefined ? store.delete(key) : store.put(record, key));
      }
      transaction.commit();
    } catch {
      transaction.abort();
    }
    await Promise.all(steps);
    return true;
  } catch {
    return false;
  }
}

async function readAll(): Promise<Records> {
  const transaction = database?.transaction(STORES);
  const read = async (name: keyof Records): Promise<Map<string, unknown>> => {
    const store = transaction?.objectStore(name);
    const [names = [], values = []] = await Promise.all([store?.getAllKeys(), store?.getAll()]);
    return new Map(names.map((key, index) => [String(key), values[index]]));
  };
  const [screens, works] = await Promise.all([read("screens"), read("works"), transaction?.done]);
  return { screens, works };
}

function oldScreens({ screens }: Records, part: Part): string[] {
  const savedOf = (key: string): number => (screens.get(key) as { saved?: number }).saved ?? 0;
  const own = [...screens.keys()].filter((key) => key.startsWith(`${part}/`));
  return own.sort((a, b) => savedOf(b) - savedOf(a)).slice(MOST_SCREENS);
}

/** `damaged`: some stored work could not be read. It stays where it is. */
export async function load(): Promise<{ state: State; damaged: boolean }> {
  const old = oldWork();
  const stored = await readAll().catch(() => undefined);
  const records: Records = {
    screens: new Map([...(stored?.screens ?? []), ...old.screens]),
    works: new Map([...(stored?.works ?? []), ...old.works]),
  };
  const restored = restore(records, writer, lastWriter() ?? old.writer);
  const screens = new Map(old.screens);
  for (const key of PARTS.flatMap((part) => oldScreens(records, part))) screens.set(key, undefined);
  for (const [part, screen] of restored.screens) screens.set(`${part}/${writer}`, screen);
  const moved = await write({ screens, works: old.works });
  if (moved) old.remove();
  for (const [work, key] of restored.keys) {
    seen.add(key);
    if (moved || !old.works.has(key)) keys.set(work, key);
  }
  attempt(() => sessionStorage.setItem(WRITER, writer));
  return { state: restored.state, damaged: restored.damaged || old.damaged || !stored };
}

let persisting = false;

/** False if a reload would lose it. */
export async function save(part: Part, value: State[Part]): Promise<boolean> {
  const {
    current,
    earlier = [],
    ...settings
  } = { current: undefined, earlier: undefined, ...value };
  const keyOf = (work: Shelved): string => keys.get(work) ?? `${part}/${writer}/${work.id}`;
  const fresh = (current ? [...earlier, current] : []).filter((work) => !keys.has(work));
  const screen = { saved: now(), settings, current: current && keyOf(current) };
  const written = await write({
    screens: new Map([[`${part}/${writer}`, screen]]),
    works: new Map(fresh.map((work) => [keyOf(work), { saved: now(), work }])),
  });
  if (!written) return false;
  for (const work of fresh) {
    seen.add(keyOf(work));
    keys.set(work, keyOf(work));
  }
  // Or else Safari clears the storage after a week. Firefox asks, so this waits for some work.
  if (current && !persisting) void attempt(() => navigator.storage.persist().catch(() => false));
  persisting ||= !!current;
  return true;
}

/** The next `save` writes it again. */
export function distrust(work: Shelved): void {
  keys.delete(work);
}

/** Deletes all work of this part that the tab knows of, but for `kept`. */
export function forget(part: Part, kept: Shelved): Promise<boolean> {
  const own = [keys.get(kept), `${part}/${writer}/${kept.id}`];
  const gone = [...seen].filter((key) => key.startsWith(`${part}/`) && !own.includes(key));
  return write({ screens: new Map(), works: new Map(gone.map((key) => [key, undefined])) });
}
