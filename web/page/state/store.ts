// The one state of this tab, and the only ways to change it.
import { setLanguage, type text } from "../strings/index.js";
import type { State } from "./model.js";
import { load, save } from "./storage.js";

type Notice = keyof typeof text.notices;

export let state: State = load();
/** Shown until the next change. */
export let notice: Notice | undefined;

const unsaved = new Set<keyof State>();
const listeners: (() => void)[] = [];

export function redraw(): void {
  setLanguage(state.frame.language);
  for (const listener of listeners) listener();
}

/** Also calls it at once. */
export function subscribe(listener: () => void): void {
  listeners.push(listener);
  redraw();
}

export function update<Part extends keyof State>(part: Part, change: Partial<State[Part]>): void {
  state = { ...state, [part]: { ...state[part], ...change } };
  if (save(part, state[part])) unsaved.delete(part);
  else unsaved.add(part);
  notice = undefined;
  redraw();
}

export function isSaved(): boolean {
  return unsaved.size === 0;
}

export function tell(shown: Notice | undefined): void {
  notice = shown;
  redraw();
}

/** For a page that the browser wakes, while a later one in this tab may have done more. */
export function reload(): void {
  if (isSaved()) state = load();
  redraw();
}
