// The one state of this tab, and the only ways to change it.
import { setLanguage, type text } from "../strings/index.js";
import type { Screen, State } from "./model.js";
import { distrust, forget, load, save } from "./storage.js";

type Notice = keyof typeof text.notices;

const loaded = await load();
export let state: State = loaded.state;
/** Shown until the next change. */
export let notice: Notice | undefined = loaded.damaged ? "damagedWork" : undefined;

const unsaved = new Set<keyof State>();
const listeners: (() => void)[] = [];
const otherTabs = new BroadcastChannel("myosu cleared");

export function redraw(): void {
  setLanguage(state.frame.language);
  for (const listener of listeners) listener();
}

/** Also calls it at once. */
export function subscribe(listener: () => void): void {
  listeners.push(listener);
  redraw();
}

async function keep(part: keyof State): Promise<void> {
  if (!(await save(part, state[part]))) {
    unsaved.add(part);
    redraw();
  } else if (unsaved.delete(part)) {
    redraw();
  }
}

export function update<Part extends keyof State>(part: Part, change: Partial<State[Part]>): void {
  state = { ...state, [part]: { ...state[part], ...change } };
  for (const due of new Set([part, ...unsaved])) void keep(due);
  notice = undefined;
  redraw();
}

/** Deletes its earlier work for good. What another tab has in hand, that tab writes again. */
export async function clearEarlier(screen: Screen): Promise<void> {
  await forget(screen, state[screen].current);
  update(screen, { earlier: [] });
  otherTabs.postMessage(screen);
}

otherTabs.onmessage = ({ data: screen }: MessageEvent<Screen>) => {
  distrust(state[screen].current);
  void keep(screen);
};

export function isSaved(): boolean {
  return unsaved.size === 0;
}

export function tell(shown: Notice | undefined): void {
  notice = shown;
  redraw();
}

/** For a page that the browser wakes, while a later one in this tab may have done more. */
export async function reload(): Promise<void> {
  if (isSaved()) ({ state } = await load());
  redraw();
}
