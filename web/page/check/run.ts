// The check in hand and its result. It goes on while another screen is shown.
import type { CheckTask } from "../state/model.js";
import { redraw, state, subscribe } from "../state/store.js";
import { checker } from "./engine.js";
import type { Activity, Report, Stopped } from "./report.js";
import { filesOf, lackOf, requestFor } from "./request.js";
import { remember } from "./work.js";

export interface Round {
  /** Of the work that it belongs to. */
  id: string;
  task: CheckTask;
  activity?: Activity;
  report?: Report;
  stopped?: Stopped;
  ending?: "lacking" | "java" | "cancelled" | "broken";
  why?: string;
}

export let round: Round | undefined;
let control = new AbortController();

function show(news: Partial<Round>): void {
  if (round) round = { ...round, ...news };
  redraw();
}

export function cancel(): void {
  control.abort();
  show({ activity: undefined, ending: "cancelled" });
}

export async function check(): Promise<void> {
  const { id, task, remembered } = state.check.current;
  const request = requestFor(task, remembered);
  control.abort();
  const { signal } = (control = new AbortController());
  round = { id, task };
  if (lackOf(task)) return show({ ending: "lacking" });
  if (filesOf(request).some(({ name }) => name.endsWith(".java"))) return show({ ending: "java" });
  const note = (news: Partial<Round>): void => void (signal.aborted || show(news));
  note({ activity: { phase: "starting" } });
  try {
    const reply = await checker.ask("check", request, {
      signal,
      onActivity: (activity) => note({ activity }),
      onSearched(report) {
        if (report.fault) remember(task, report.fault);
        note({ report });
      },
    });
    note({ activity: undefined, ...("error" in reply ? { stopped: reply } : { report: reply }) });
  } catch (error) {
    note({ activity: undefined, ending: "broken", why: String(error) });
  }
}

// Other work takes the result with it.
subscribe(() => {
  if (!round || round.id === state.check.current.id) return;
  control.abort();
  round = undefined;
});
