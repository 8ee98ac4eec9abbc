// Work in the background whose result belongs to its inputs, and is never shown beside others.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Progress } from "../../src/index.js";
import { language } from "../strings/index.js";

export interface Job {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Report<Value> {
  value?: Value;
  error?: string;
  paused?: boolean;
  progress?: Progress;
}

export interface Task<Value> extends Report<Value> {
  running: boolean;
  /** The latest value, also of earlier inputs. */
  last?: Value;
  pause(): void;
  resume(): void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const paused = new Set<() => void>();

/** Starts again each task that was cancelled. */
export function resumeTasks(): void {
  for (const resume of [...paused]) resume();
}

/** Runs anew when `inputs` change, and not at all while `run` is false. */
export function useTask<Value>(
  run: ((job: Job) => Promise<Value>) | false | undefined,
  inputs: unknown[],
): Task<Value> {
  const [tries, setTries] = useState(0);
  const control = useMemo(() => new AbortController(), [...inputs, tries, !run]);
  const [latest, setLatest] = useState<Report<Value> & { control: AbortController }>();
  const last = useRef<Value | undefined>(undefined);
  const report: Report<Value> = latest?.control === control ? latest : {};
  const resume = (): void => setTries(tries + 1);

  useLayoutEffect(() => {
    if (!run) return;
    const { signal } = control;
    const note = (news: Report<Value>): void => {
      if (!signal.aborted) setLatest({ ...news, control });
    };
    run({ signal, onProgress: (progress) => note({ progress }) }).then(
      (value) => note({ value }),
      (error: unknown) => note({ error: messageOf(error) }),
    );
    return () => control.abort();
  }, [control]);
  // An error is in the language in which it was met.
  useLayoutEffect(() => {
    if (report.error !== undefined) resume();
  }, [language]);

  useLayoutEffect(() => {
    if (report.paused) paused.add(resume);
    return () => void paused.delete(resume);
  });

  last.current = report.value ?? last.current;
  return {
    ...report,
    running: !!run && !("value" in report || "error" in report || "paused" in report),
    last: last.current,
    pause() {
      control.abort();
      setLatest({ paused: true, control });
    },
    resume,
  };
}
