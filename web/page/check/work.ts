// The changes that the Check screen makes to the state.
import { emptyTask, newWork, type CheckTask, type Remembered } from "../state/model.js";
import { replaced } from "../state/shelf.js";
import { state, update } from "../state/store.js";

const MOST_REMEMBERED = 5;
const MOST_REMEMBERED_LETTERS = 200_000;
/** A change of these leaves a counterexample as sure as it was. */
const BESIDE_THE_PROBLEM = ["program", "limits", "judge"];
/** And after a change of these it is worth a try, as a guess. */
const OF_THE_CASES = ["format", "cases", "mended"];

export const currentTask = (): CheckTask => state.check.current.task;

export function changeTask(change: Partial<CheckTask>): void {
  const { id, task, remembered } = state.check.current;
  const changed = Object.keys(change).filter((key) => !BESIDE_THE_PROBLEM.includes(key));
  const kept = changed.every((key) => OF_THE_CASES.includes(key)) ? remembered : [];
  update("check", {
    current: {
      id,
      task: { ...task, ...change },
      remembered: changed.length > 0 ? kept.map((old) => ({ ...old, guessed: true })) : kept,
    },
  });
}

/** It runs nothing. */
export function openTask(task: CheckTask): void {
  update("check", replaced(state.check, newWork(task)));
  update("frame", { screen: "check" });
}

/** Whether the user has given a problem in any way. */
export function hasProblem({ page, samples, format, generator }: CheckTask): boolean {
  const given = [page, format, generator.text, ...samples.flatMap(Object.values)];
  return given.some((part?: string) => part?.trim());
}

/** Another problem, for the same programs. The work on the last one goes on the shelf. */
export function replacePage(page: string, html: string | undefined): void {
  const task = currentTask();
  const { program, reference } = task;
  const limits = { ...emptyTask.limits, budget: task.limits.budget };
  if (hasProblem(task)) openTask({ ...emptyTask, program, reference, limits, page, html });
  else changeTask({ limits, page, html });
}

const converted = new WeakMap<CheckTask, CheckTask>();

/** Puts the text that the engine has made of the clipboard's HTML in its place. */
export function keepPageText(page: string): void {
  const { current } = state.check;
  const task = { ...current.task, page, html: undefined };
  converted.set(current.task, task);
  update("check", { current: { ...current, task } });
}

export const isSameButForHtml = (before: CheckTask, after: CheckTask): boolean =>
  converted.get(before) === after;

/** For what a check of `task` has found. */
export function remember(task: CheckTask, { input, guessed, assumed }: Remembered): void {
  const { current } = state.check;
  const keys = Object.keys({ ...task, ...current.task }) as (keyof CheckTask)[];
  const same = keys.every(
    (key) => BESIDE_THE_PROBLEM.includes(key) || task[key] === current.task[key],
  );
  if (input.length > MOST_REMEMBERED_LETTERS || !same) return;
  const others = current.remembered.filter((old) => old.input !== input);
  const remembered = [{ input, guessed, assumed }, ...others].slice(0, MOST_REMEMBERED);
  update("check", { current: { ...current, remembered } });
}
