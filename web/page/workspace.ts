// One game's screen: the input panel, and the stage that explains, plays or edits what it holds.
import type { Game, GenerateOptions, Position, ShisenRules } from "../src/index.js";
import { box, choices, element } from "./dom.js";
import { editor } from "./editor.js";
import { Cancelled, type Context, type Engine } from "./engine.js";
import { writeLink } from "./link.js";
import { Panel } from "./panel.js";
import { playPlatforms } from "./play-platforms.js";
import { playShisen } from "./play-shisen.js";
import type { Draft } from "./samples.js";
import { stepper } from "./stepper.js";
import { text } from "./strings.js";

export type Mode = "explain" | "play" | "edit";

const MOST_ELEMENTS = 10_000_000;

function answerText(answer: number | string | boolean[]): string {
  if (!Array.isArray(answer)) return String(answer);
  return (
    answer
      .slice(0, 12)
      .map((yes) => (yes ? "YES" : "NO"))
      .join(" ") + (answer.length > 12 ? " …" : "")
  );
}

export class Workspace {
  readonly node: HTMLElement;
  readonly panel: Panel;
  private readonly stage = box("stage");
  private readonly answer = element("strong");
  private readonly answerLine = element(
    "p",
    { className: "answer" },
    text.answer,
    " ",
    this.answer,
  );
  private readonly problem = element("p", { className: "problem", role: "alert", hidden: true });
  private work = new AbortController();

  constructor(
    readonly game: Game,
    draft: Draft,
    public mode: Mode,
    private readonly search: Engine,
    private readonly rules: Engine,
  ) {
    const modes: Mode[] =
      game === "platforms" || game === "shisen" ? ["explain", "play", "edit"] : ["explain", "edit"];
    if (!modes.includes(mode)) this.mode = "explain";
    this.panel = new Panel(game, draft, {
      load: () => this.load(),
      generate: (options) => this.generate(options),
      link: () => this.link(),
    });
    const switcher = choices(
      "segments",
      modes.map((name): [Mode, string] => [name, text[name]]),
      this.mode,
      (chosen) => {
        this.mode = chosen;
        this.load();
      },
    );
    const about = element("p", { className: "help" }, text.about[game]);
    this.node = element(
      "main",
      {},
      element(
        "section",
        { className: "card" },
        box("row spread", switcher, this.answerLine),
        about,
        this.problem,
        this.stage,
      ),
      this.panel.node,
    );
  }

  close(): void {
    this.work.abort();
    this.search.cancel();
  }

  complain(message: string): void {
    Object.assign(this.problem, { hidden: false, textContent: message }).scrollIntoView({
      block: "nearest",
    });
  }

  /** Reads the panel, and shows it in the current mode. With `keepStage`, only answers it. */
  load(keepStage = false): void {
    const context = this.begin();
    context.attempt(async () => {
      const position = await this.read();
      context.signal.throwIfAborted();
      if (!keepStage) this.stage.replaceChildren(this.viewOf(position, context));
      this.stage.inert = false;
      if (this.mode === "play") return;
      const explained = this.mode === "explain" && (await this.search.explain(this.game, position));
      const result = explained || (await this.search.solve(this.game, position));
      context.signal.throwIfAborted();
      if (explained) this.stage.replaceChildren(stepper(explained));
      this.answer.textContent = answerText(result.answer ?? "");
      this.answerLine.hidden = false;
    });
    // The last board stays in sight, greyed, until its successor has been read.
    this.stage.inert = !keepStage;
  }

  private viewOf(position: Position<Game>, context: Context): HTMLElement | string {
    if (this.mode === "explain") return "";
    if (this.mode === "play")
      return (this.game === "shisen" ? playShisen : playPlatforms)(position as never, context);
    return editor(this.game, position, (input) => {
      this.panel.draft = { text: input };
      this.load(true);
    });
  }

  // Ends the work in progress.
  private begin(): Context {
    this.close();
    const { signal } = (this.work = new AbortController());
    this.problem.hidden = this.answerLine.hidden = true;
    return {
      search: this.search,
      rules: this.rules,
      attempt: (task) => this.attempt(signal, task),
      signal,
    };
  }

  private attempt(signal: AbortSignal, task: () => Promise<unknown>): void {
    task().catch((error: Error) => {
      if (!signal.aborted && !(error instanceof Cancelled)) this.complain(error.message);
    });
  }

  private async read(): Promise<Position<Game>> {
    const { text: input, rules } = this.panel.draft;
    // A JSON board carries its own rules, and the controls then follow it.
    const own = /^\s*\{/.test(input) && input.includes('"rules"');
    const position = await this.rules.parse(this.game, input, own ? {} : { ...rules });
    if ("n" in position && position.n > MOST_ELEMENTS) throw new Error(text.tooBigForPage);
    if (own) this.panel.draft = { text: this.panel.draft.text, rules: position as ShisenRules };
    return position;
  }

  private generate(options: GenerateOptions): void {
    // What is on the stage stays alive, in case no board comes.
    const { signal } = this.work;
    this.search.cancel();
    this.attempt(signal, async () => {
      const [board] = await this.search.generate(this.game, options);
      const input = await this.rules.format(this.game, board);
      signal.throwIfAborted();
      this.panel.draft = { text: input };
      this.load();
    });
  }

  private async link(): Promise<string | undefined> {
    try {
      const json = JSON.stringify(await this.read());
      return new URL(
        writeLink({ game: this.game, playing: this.mode === "play", json }),
        location.href,
      ).href;
    } catch (error) {
      this.complain((error as Error).message);
      return undefined;
    }
  }
}
