// The check in hand and its result. It goes on while another screen is shown.
import type { CheckTask, Code } from "../state/model.js";
import { redraw, state, subscribe } from "../state/store.js";
import { checker } from "./engine.js";
import { runsHere } from "./languages.js";
import type { Activity, Report, Stopped } from "./report.js";
import { foreignLanguageOf, lackOf, languagesOf, requestFor } from "./request.js";
import { changeTask, currentTask, isSameButForHtml, remember } from "./work.js";

export interface Round {
  /** Of the work that it belongs to. */
  id: string;
  task: CheckTask;
  started: number;
  activity?: Activity;
  report?: Report;
  stopped?: Stopped;
  ending?: "lacking" | "foreign" | "cancelled" | "broken";
  why?: unknown;
}

export let round: Round | undefined;
let control = new AbortController();
let lastFix: { before: Code; after: Code } | undefined;

function show(news: Partial<Round>): void {
  if (round) round = { ...round, ...news };
  redraw();
}

export function cancel(): void {
  control.abort();
  show({ activity: undefined, ending: "cancelled" });
}

export function warmUp(): void {
  const languages = languagesOf(currentTask());
  if (languages.length > 0 && languages.every(runsHere)) checker.warmUp?.(languages);
}

export async function check(): Promise<void> {
  const { id, task, remembered } = state.check.current;
  control.abort();
  const { signal } = (control = new AbortController());
  round = { id, task, started: performance.now() };
  if (lackOf(task)) return show({ ending: "lacking" });
  if (foreignLanguageOf(task)) return show({ ending: "foreign" });
  const note = (news: Partial<Round>): void => void (signal.aborted || show(news));
  note({ activity: { phase: "starting" } });
  warmUp();
  try {
    const reply = await checker.ask("check", requestFor(task, remembered), {
      signal,
      onActivity: (activity) => note({ activity }),
      onFound(report) {
        if (report.fault && round) remember(round.task, report.fault);
        note({ report });
      },
    });
    note({ activity: undefined, ...("error" in reply ? { stopped: reply } : { report: reply }) });
  } catch (error) {
    note({ activity: undefined, ending: "broken", why: error });
  }
}

export function applyFix(fixed: string): void {
  const before = currentTask().program;
  lastFix = { before, after: { ...before, text: fixed } };
  changeTask({ program: lastFix.after });
  void check();
}

/** Nothing unless the program is as the last fix left it. */
export function fixUndoer(): (() => void) | undefined {
  const { before, after } = lastFix ?? {};
  if (after !== currentTask().program) return undefined;
  return () => {
    if (round?.activity) cancel();
    changeTask({ program: before });
  };
}

// Other work takes the result with it.
subscribe(() => {
  if (round && isSameButForHtml(round.task, currentTask())) round.task = currentTask();
  if (!round || round.id === state.check.current.id) return;
  control.abort();
  round = undefined;
});
