// The input panel: text, samples, rules, new boards and sharing.
import type { Game, GenerateOptions, ShisenRules } from "../src/index.js";
import { box, button, element, field, select } from "./dom.js";
import { samples, sizes, type Draft } from "./samples.js";
import { text } from "./strings.js";

export interface PanelActions {
  load(): void;
  generate(options: GenerateOptions): void;
  link(): Promise<string | undefined>;
}

export class Panel {
  readonly node: HTMLElement;
  private readonly area = element("textarea", {
    spellcheck: false,
    rows: 9,
    wrap: "off",
    ariaLabel: text.input,
    placeholder: text.inputHelp,
  });
  private readonly ruleSet = select({ classic: text.classic, judge: text.judge });
  private readonly bends = element("input", { type: "number", min: "0", value: "2" });
  private readonly gravity = element("input", { type: "checkbox" });
  private readonly margin = element("input", { type: "checkbox", checked: true });
  private readonly difficulty = select(text.levels);
  private readonly classicOnly = [
    field(text.bends, this.bends),
    field(text.gravity, this.gravity),
    field(text.margin, this.margin),
    field(text.difficulty, this.difficulty),
  ] as const;

  constructor(
    private readonly game: Game,
    draft: Draft,
    actions: PanelActions,
  ) {
    const size = select(
      Object.fromEntries(sizes[game].map((name) => [name, name.replace("x", " × ")])),
    );
    const generate = (): void => {
      const { rules } = this.draft;
      const difficulty = (rules?.rules === "classic" && this.difficulty.value) || undefined;
      actions.generate({
        ...rules,
        size: size.value,
        seed: Date.now(),
        difficulty,
      } as GenerateOptions);
    };
    const picker = select(
      {
        "": text.samples,
        ...Object.fromEntries(samples[game].map((_, i) => [`n${i}`, text.sample(i + 1)])),
      },
      (value) => {
        this.draft = samples[game][Number(value.slice(1))] ?? this.draft;
        actions.load();
      },
    );
    picker.ariaLabel = text.samples;
    const link = element("input", {
      readOnly: true,
      hidden: true,
      ariaLabel: text.link,
      className: "link",
    });
    const copied = element("span", { className: "help", role: "status" });
    const share = async (): Promise<void> => {
      const address = await actions.link();
      if (!address) return;
      Object.assign(link, { hidden: false, value: address }).select();
      // Where the clipboard is closed to the page, the selected link is there to copy by hand.
      await navigator.clipboard?.writeText(address).then(
        () => (copied.textContent = text.copied),
        () => undefined,
      );
    };
    for (const control of [this.ruleSet, this.bends, this.gravity, this.margin]) {
      control.onchange = () => {
        this.showRules();
        actions.load();
      };
    }
    this.area.onkeydown = (event) =>
      event.key === "Enter" && (event.ctrlKey || event.metaKey) ? actions.load() : undefined;

    const [bends, gravity, margin, difficulty] = this.classicOnly;
    this.node = element(
      "aside",
      { className: "card panel" },
      box("row spread", element("h2", {}, text.input), picker),
      element("p", { className: "help" }, text.inputHelp),
      this.area,
      game === "shisen" && box("row", field(text.rules, this.ruleSet), bends),
      game === "shisen" && box("row", gravity, margin),
      box(
        "row",
        button(text.solve, actions.load, "primary"),
        button(text.share, () => void share()),
        copied,
      ),
      link,
      element("hr"),
      box(
        "row",
        field(text.size, size),
        game === "shisen" && difficulty,
        button(text.generate, generate),
      ),
    );
    this.draft = draft;
  }

  get draft(): Draft {
    const classic: ShisenRules = {
      rules: "classic",
      bends: Number(this.bends.value),
      gravity: this.gravity.checked,
      margin: this.margin.checked,
    };
    return {
      text: this.area.value,
      rules:
        this.game !== "shisen"
          ? undefined
          : this.ruleSet.value === "classic"
            ? classic
            : { rules: "judge" },
    };
  }

  set draft(draft: Draft) {
    if (this.area.value !== draft.text) this.area.value = draft.text;
    if (!draft.rules?.rules) return;
    this.ruleSet.value = draft.rules.rules;
    this.bends.valueAsNumber = draft.rules.bends ?? 2;
    this.gravity.checked = draft.rules.gravity ?? false;
    this.margin.checked = draft.rules.margin ?? true;
    this.showRules();
  }

  private showRules(): void {
    for (const label of this.classicOnly) label.hidden = this.ruleSet.value !== "classic";
  }
}
