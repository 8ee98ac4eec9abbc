// Keeps the state twice. The tab's own copy, in sessionStorage, outlives a reload. The copy in
// localStorage outlives the tab, under a key that no other tab writes to.
import * as v from "valibot";
import { firstState, newId, parts, VERSION, type State } from "./model.js";
import { MOST_EARLIER, type Shelf } from "./shelf.js";

type Part = keyof State;

const PREFIX = `myosu/${VERSION}/`;
const MOST_TABS = 4;

/** Even to name a storage throws where it is blocked. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const tab = attempt(() => sessionStorage.getItem(PREFIX + "tab")) ?? newId();
attempt(() => sessionStorage.setItem(PREFIX + "tab", tab));

function read(storage: Storage, key: string, part: Part): { saved: number; value: State[Part] }[] {
  const stored = v.object({ saved: v.number(), value: parts[part] });
  return attempt(() => [v.parse(stored, JSON.parse(storage.getItem(key) ?? ""))]) ?? [];
}

/** Where room is short, earlier work gives way to the current. */
function write(storage: () => Storage, key: string, value: State[Part]): boolean {
  const put = (kept: object): true => {
    storage().setItem(key, JSON.stringify({ saved: Date.now(), value: kept }));
    return true;
  };
  return attempt(() => put(value)) ?? attempt(() => put({ ...value, earlier: [] })) ?? false;
}

/** The part as the last tab left it, with the work of other tabs among the earlier. */
function leftByTabs(part: Part): State[Part] | undefined {
  const copies = Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}${part}/`))
    .flatMap((key) => read(localStorage, key, part).map((copy) => ({ key, ...copy })))
    .sort((a, b) => b.saved - a.saved);
  for (const { key } of copies.splice(MOST_TABS)) localStorage.removeItem(key);
  const [last, ...others] = copies.map(({ value }) => value);
  if (!last || !("current" in last)) return last;
  const content = (work: object): string => JSON.stringify({ ...work, id: "" });
  const known = new Set([last.current, ...last.earlier].map(content));
  const more = (others as Shelf[])
    .filter(({ current }) => !known.has(content(current)))
    .map(({ current }) => ({ ...current, id: newId() }));
  return { ...last, earlier: [...last.earlier, ...more].slice(-MOST_EARLIER) } as State[Part];
}

export function load(): State {
  const state = firstState();
  for (const part of Object.keys(parts) as Part[]) {
    const own = attempt(() => read(sessionStorage, PREFIX + part, part))?.[0]?.value;
    const value = own ?? attempt(() => leftByTabs(part)) ?? state[part];
    if (!own) write(() => sessionStorage, PREFIX + part, value);
    Object.assign(state, { [part]: value });
  }
  return state;
}

/** False if a reload would lose it. */
export function save(part: Part, value: State[Part]): boolean {
  write(() => localStorage, `${PREFIX}${part}/${tab}`, value);
  return write(() => sessionStorage, PREFIX + part, value);
}
