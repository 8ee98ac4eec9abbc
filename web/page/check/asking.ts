// Questions to the engine that follow what is typed.
import { text } from "../strings/index.js";
import type { Job } from "../ui/task.js";
import { reader } from "./engine.js";
import type { Replies, Request, Stopped } from "./report.js";
import { ServerProblem } from "./server-engine.js";

const TYPING_MILLISECONDS = 200;

export function troubleOf(error: unknown): string {
  return error instanceof ServerProblem
    ? text.serverProblems[error.kind]
    : `${text.engineBroke}\n${String(error)}`;
}

export async function whenTyped<Command extends Exclude<keyof Replies, "check">>(
  { signal }: Job,
  command: Command,
  request: Request,
): Promise<Replies[Command] | Stopped> {
  await new Promise((done) => setTimeout(done, TYPING_MILLISECONDS));
  signal?.throwIfAborted();
  return reader.ask(command, request, {}).catch((error: unknown) => {
    throw new Error(troubleOf(error));
  });
}
