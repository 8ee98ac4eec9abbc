// The state as stored records, which docs/web.md describes, and back. A tab writes only under its
// own name, so none writes over another's work.
import * as v from "valibot";
import { board, firstState, parts, work, type State } from "./model.js";
import type { Shelf } from "./shelf.js";

export type Part = keyof State;
export type Shelved = Shelf["current"];
export const PARTS = Object.keys(parts) as Part[];

export interface Records {
  /** Under PART/WRITER. */
  screens: Map<string, unknown>;
  /** Under PART/WRITER/ID. */
  works: Map<string, unknown>;
}

const screenRecord = v.object({
  saved: v.number(),
  settings: v.looseObject({}),
  current: v.optional(v.string()),
});
export type ScreenRecord = v.InferOutput<typeof screenRecord>;

export interface Restored {
  state: State;
  /** The record that each part came from. */
  screens: Map<Part, ScreenRecord>;
  keys: Map<Shelved, string>;
  damaged: boolean;
}

/** What makes two pieces of work the same. */
const contentOf = (one: Shelved): string =>
  JSON.stringify({ ...one, id: 0, step: 0, replaces: undefined, remembered: 0 });

class Restorer {
  readonly restored: Restored = {
    state: firstState(),
    screens: new Map(),
    keys: new Map(),
    damaged: false,
  };

  constructor(
    private readonly records: Records,
    private readonly writer: string,
    private readonly lastWriter: string | undefined,
  ) {}

  add(part: Part): void {
    const screens = this.read(this.records.screens, part, screenRecord);
    const screen =
      screens.find(({ key }) => key === `${part}/${this.lastWriter}`) ?? screens.at(-1);
    const first = this.restored.state[part];
    const settings = v.safeParse(parts[part], { ...first, ...screen?.settings });
    if (!settings.success) this.restored.damaged = true;
    else if (screen) this.restored.screens.set(part, screen);
    const value = settings.success ? settings.output : first;
    const shelf = "current" in value && this.shelfOf(part, value.current, screen?.current);
    Object.assign(this.restored.state, { [part]: { ...value, ...shelf } });
  }

  /** The oldest first. */
  private read<Output extends { saved: number }>(
    store: Map<string, unknown>,
    part: Part,
    schema: v.GenericSchema<unknown, Output>,
  ): (Output & { key: string })[] {
    const found = [...store].flatMap(([key, record]) => {
      if (!key.startsWith(`${part}/`)) return [];
      const parsed = v.safeParse(schema, record);
      if (!parsed.success) this.restored.damaged = true;
      return parsed.success ? [{ ...parsed.output, key }] : [];
    });
    return found.sort((a, b) => a.saved - b.saved);
  }

  // Tabs that began with the same work have each their version of it, under one id. This tab's own
  // keeps the id, since that is where it writes.
  private shelfOf(part: Part, first: Shelved, currentKey: string | undefined): Shelf {
    const schema = v.object({ saved: v.number(), work: part === "check" ? work : board });
    const records = this.read(this.records.works, part, schema).reverse();
    const rank = (key: string): number =>
      key.startsWith(`${part}/${this.writer}/`) ? 0 : key === currentKey ? 1 : 2;
    const ids = new Set<string>();
    for (const record of records.toSorted((a, b) => rank(a.key) - rank(b.key))) {
      if (ids.has(record.work.id)) record.work.id = record.key;
      ids.add(record.work.id);
      this.restored.keys.set(record.work, record.key);
    }
    const current = records.find(({ key }) => key === currentKey)?.work ?? first;
    const contents = new Set([contentOf(current)]);
    const isNew = (one: Shelved): boolean => contents.size < contents.add(contentOf(one)).size;
    const earlier = records.map((record) => record.work).filter(isNew);
    return { current, earlier: earlier.reverse() };
  }
}

/** As `lastWriter` left it, or else the tab that was used last, with the work of all tabs. */
export function restore(records: Records, writer: string, lastWriter?: string): Restored {
  const restorer = new Restorer(records, writer, lastWriter);
  for (const part of PARTS) restorer.add(part);
  return restorer.restored;
}
