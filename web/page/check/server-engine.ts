// The page's side of `myosu serve`. To end a request cancels its check.
import { PHASES, type CheckEngine, type Report } from "./report.js";

export class ServerProblem extends Error {
  constructor(readonly kind: "busy" | "tooLarge" | "gone") {
    super(kind);
  }
}

type News =
  { status: { phase: number; done: number; cases: number } } | { found: Report } | { reply: never };

export async function post(name: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(name, { method: "POST", body: JSON.stringify(body), signal });
  if (response.ok) return response;
  const { status } = response;
  throw new ServerProblem(status === 429 ? "busy" : status === 413 ? "tooLarge" : "gone");
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const chunks = body?.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let chunk; (chunk = (await chunks?.read())?.value) !== undefined;) {
    const [first, ...others] = chunk.split("\n");
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? "";
    yield* lines;
  }
}

export const serverEngine: CheckEngine = {
  async ask(command, request, { signal, onActivity, onFound }) {
    try {
      for await (const line of linesOf(await post(command, request, signal))) {
        const news = JSON.parse(line) as News;
        if ("reply" in news) return news.reply;
        if ("found" in news) onFound?.(news.found);
        else onActivity?.({ ...news.status, phase: PHASES[news.status.phase] ?? "searching" });
      }
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    throw new ServerProblem("gone");
  },
};
