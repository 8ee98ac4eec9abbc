// The page's side of the engine of `check`.
import type {
  Activity,
  FromEngine,
  Replies,
  Report,
  Request,
  Stopped,
  ToEngine,
} from "./report.js";

export interface Watch {
  signal?: AbortSignal;
  onActivity?: (activity: Activity) => void;
  /** The counterexample does not wait for the suspects. */
  onSearched?: (report: Report) => void;
}

/** The engine hears a cancel when it next waits for a program. Past this, it is ended. */
const CANCEL_MILLISECONDS = 1500;

class CheckEngine {
  private worker?: Worker;
  private frame?: HTMLIFrameElement;
  private queue: Promise<unknown> = Promise.resolve();

  ask<Command extends keyof Replies>(
    command: Command,
    request: Request,
    watch: Watch,
  ): Promise<Replies[Command] | Stopped> {
    const reply = this.queue.then(() => this.send({ command, request }, watch));
    this.queue = reply.catch(() => undefined);
    return reply as Promise<Replies[Command] | Stopped>;
  }

  private replaceFrame(port?: MessagePort): void {
    this.frame?.remove();
    if (!port) return;
    const frame = (this.frame = document.createElement("iframe"));
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.src = "sandbox.html";
    frame.onload = () => frame.contentWindow?.postMessage(null, "*", [port]);
    document.head.append(frame);
  }

  private send(message: ToEngine, { signal, onActivity, onSearched }: Watch): Promise<unknown> {
    signal?.throwIfAborted();
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { worker } = this;
    let timer: number | undefined;
    let cancel: () => void;
    return new Promise((resolve, reject) => {
      const end = (why: string): void => {
        worker.terminate();
        this.worker = undefined;
        this.replaceFrame();
        reject(new Error(why));
      };
      cancel = () => {
        worker.postMessage("cancel" satisfies ToEngine);
        timer = setTimeout(end, CANCEL_MILLISECONDS, "cancelled");
      };
      signal?.addEventListener("abort", cancel);
      worker.onerror = (event) => end(event.message || "worker");
      worker.onmessage = ({ data }: MessageEvent<FromEngine>) => {
        if ("frame" in data) this.replaceFrame(data.frame);
        else if ("broken" in data) end(data.broken);
        else if ("reply" in data) resolve(data.reply);
        else if (signal?.aborted) return;
        else if ("activity" in data) onActivity?.(data.activity);
        else onSearched?.(data.searched);
      };
      worker.postMessage(message);
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    });
  }
}

export const checker = new CheckEngine();
/** Drafts and reads formats, also while a check runs. It starts no program. */
export const formatter = new CheckEngine();
