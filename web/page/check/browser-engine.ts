// The page's side of the engine that runs in this browser.
import type { Code } from "../state/model.js";
import type {
  CheckEngine,
  FromEngine,
  Replies,
  Request,
  Stopped,
  ToEngine,
  Watch,
} from "./report.js";

/** The engine hears a cancel when it next waits for a program. Past this, it is ended. */
const CANCEL_MILLISECONDS = 1500;

export class BrowserEngine implements CheckEngine {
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

  warmUp(languages: Code["language"][]): void {
    this.started().postMessage({ warmUp: languages } satisfies ToEngine);
  }

  private started(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<FromEngine>) => {
      if ("frame" in data) this.replaceFrame(data.frame);
    });
    worker.addEventListener("error", () => this.worker === worker && (this.worker = undefined));
    return (this.worker = worker);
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

  private send(message: ToEngine, { signal, onActivity, onFound }: Watch): Promise<unknown> {
    signal?.throwIfAborted();
    const worker = this.started();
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
        if ("broken" in data) end(data.broken);
        else if ("reply" in data) resolve(data.reply);
        else if (signal?.aborted) return;
        else if ("activity" in data) onActivity?.(data.activity);
        else if ("found" in data) onFound?.(data.found);
      };
      worker.postMessage(message);
    }).finally(() => {
      worker.onmessage = null;
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    });
  }
}
