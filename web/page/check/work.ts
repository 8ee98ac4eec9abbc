// The changes that the Check screen makes to the state.
import { newWork, type CheckTask, type Remembered } from "../state/model.js";
import { replaced } from "../state/shelf.js";
import { state, update } from "../state/store.js";

const MOST_REMEMBERED = 5;
const MOST_REMEMBERED_LETTERS = 200_000;

export const currentTask = (): CheckTask => state.check.current.task;

/** A counterexample is only as sure as the problem that it was found for. */
export function changeTask(change: Partial<CheckTask>): void {
  const { id, task, remembered } = state.check.current;
  const same = Object.keys(change).every((key) => key === "program" || key === "limits");
  update("check", {
    current: { id, task: { ...task, ...change }, remembered: same ? remembered : [] },
  });
}

/** It runs nothing. */
export function openTask(task: CheckTask): void {
  update("check", replaced(state.check, newWork(task)));
  update("frame", { screen: "check" });
}

/** For what a check of `task` has found. */
export function remember(task: CheckTask, { input, guessed, assumed }: Remembered): void {
  const { current } = state.check;
  const problemOf = (one: CheckTask): string => JSON.stringify({ ...one, program: 0, limits: 0 });
  if (input.length > MOST_REMEMBERED_LETTERS || problemOf(task) !== problemOf(current.task)) return;
  const others = current.remembered.filter((old) => old.input !== input);
  const remembered = [{ input, guessed, assumed }, ...others].slice(0, MOST_REMEMBERED);
  update("check", { current: { ...current, remembered } });
}
