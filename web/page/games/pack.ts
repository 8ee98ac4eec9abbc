// The pack of levels that is being dealt. It goes on while another screen is shown.
import type { GenerateOptions } from "../../src/index.js";
import { redraw } from "../state/store.js";
import { download } from "../ui/files.js";
import { messageOf } from "../ui/task.js";
import { openLevels, typedIn } from "./boards.js";
import { engine } from "./engine.js";

export interface Pack {
  count: number;
  /** Set while it is being dealt. */
  level?: number;
  /** The numbers of the levels that are only the closest to their hardness. */
  missed?: number[];
  error?: string;
}

export let pack: Pack | undefined;
let control = new AbortController();

export function dropPack(): void {
  control.abort();
  pack = undefined;
  redraw();
}

export async function dealPack(options: GenerateOptions & { count: number }): Promise<void> {
  control.abort();
  const { signal } = (control = new AbortController());
  const note = (news: Omit<Pack, "count">): void => {
    if (signal.aborted) return;
    pack = { count: options.count, ...news };
    redraw();
  };
  const before = typedIn("shisen");
  note({ level: 1 });
  try {
    const levels = await engine.pack(
      { signal, onProgress: ({ level }) => note({ level }) },
      options,
    );
    if (signal.aborted) return;
    const lines = levels.map((level) => JSON.stringify(level));
    download("pack.jsonl", lines.map((line) => `${line}\n`).join(""));
    // Whatever was put in the panel meanwhile stays there.
    if (typedIn("shisen") === before) openLevels("shisen", lines);
    note({ missed: levels.flatMap(({ missed }, index) => (missed ? [index + 1] : [])) });
  } catch (error) {
    note({ error: messageOf(error) });
  }
}
