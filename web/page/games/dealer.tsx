// New boards, and for shisen all that a maker of levels can ask of them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, GenerateOptions, Generated } from "../../src/index.js";
import { DIFFICULTIES, plainMaker, type GameScreen, type Maker } from "../state/model.js";
import { state, update } from "../state/store.js";
import { text } from "../strings/index.js";
import {
  Button,
  Field,
  FileButton,
  isWholeNumber,
  Menu,
  NumberBox,
  Problem,
  Select,
  TextBox,
} from "../ui/controls.js";
import { textOf } from "../ui/files.js";
import { revealResult } from "../ui/focus.js";
import { useTask } from "../ui/task.js";
import { replaceBoard, typedIn } from "./boards.js";
import { engine } from "./engine.js";
import { flagsOf, namesIn, rulesProblem } from "./input.js";
import { dealPack } from "./pack.js";
import { LAYOUTS, sizes } from "./samples.js";
import { Waiting } from "./status.js";

const MOST_LEVELS = 10_000;

interface Order {
  for: unknown;
  options: GenerateOptions;
}

function optionsOf({ layout, names, grade, seed }: Maker): GenerateOptions {
  return {
    closest: true,
    ...(layout.trim() && { layout: layout.replace(/^\s*([a-z]+)\s*$/, "$1"), size: undefined }),
    ...(names.trim() && { names: namesIn(names) }),
    ...(grade && { difficulty: grade as GenerateOptions["difficulty"] }),
    ...(seed && { seed }),
  };
}

function MakerControls(props: { maker: Maker; options: GenerateOptions }): JSX.Element {
  const { maker } = props;
  const [refused, setRefused] = useState<string>();
  function change(part: Partial<Maker>): void {
    update("shisen", { maker: { ...(state.shisen.maker ?? plainMaker), ...part } });
  }
  function savePack(): void {
    const count = isWholeNumber(maker.levels) ? Number(maker.levels) : 0;
    if (count < 1 || count > MOST_LEVELS) return setRefused(maker.levels);
    void dealPack({ ...props.options, difficulty: `5..${maker.grade || 95}`, count });
  }
  const box = (part: "names" | "seed"): JSX.Element => (
    <Field label={text.maker[part]}>
      <TextBox
        label={text.maker[part]}
        value={maker[part]}
        onEnter={(typed) => change({ [part]: typed })}
      />
    </Field>
  );
  return (
    <details class="maker">
      <summary>{text.maker.title}</summary>
      <p class="help">{text.maker.layoutHelp}</p>
      <textarea
        spellcheck={false}
        rows={4}
        wrap="off"
        aria-label={text.maker.layout}
        value={maker.layout}
        onInput={({ currentTarget }) => change({ layout: currentTarget.value })}
      />
      <div class="row">
        <Menu
          label={text.maker.builtIn}
          options={LAYOUTS.map((name) => [name, name])}
          value={LAYOUTS.includes(maker.layout) ? maker.layout : ""}
          onChoose={(layout) => change({ layout })}
        />
        <FileButton
          label={text.maker.openLayout}
          onFiles={async ([file]) =>
            file && change({ layout: (await textOf(file)) ?? maker.layout })
          }
        />
      </div>
      {box("names")}
      {box("seed")}
      <div class="row">
        {(["grade", "levels"] as const).map((part) => (
          <Field label={text.maker[part]}>
            <NumberBox
              label={text.maker[part]}
              value={maker[part]}
              onType={(typed) => change({ [part]: typed })}
            />
          </Field>
        ))}
        <Button onPress={savePack}>{text.maker.savePack}</Button>
      </div>
      <Problem message={refused === maker.levels ? text.maker.badLevels(MOST_LEVELS) : undefined} />
    </details>
  );
}

function ratingOf(level: Generated<"shisen">): string {
  const percent = (rate = 0): number => Math.round(100 * rate);
  const rating = text.maker.rating(percent(level.win_rate), percent(level.sensible_win_rate));
  return level.missed ? `${text.maker.missed} ${rating}` : rating;
}

export function Dealer({ game }: { game: Game }): JSX.Element {
  const { size, difficulty, current, maker = plainMaker } = state[game];
  const { rules, text: typed } = typedIn(game);
  const classic = game === "shisen" && rules.rules === "classic";
  const options: GenerateOptions = {
    ...flagsOf(game, rules),
    size,
    ...(classic && { difficulty: difficulty || undefined, ...optionsOf(maker) }),
  };
  const [order, setOrder] = useState<Order>();
  const [rated, setRated] = useState<{ text: string; rating: string }>();
  // Whatever else is put in the panel meanwhile takes the new board's place.
  const wanted = current.draft ?? current.input;
  if (order && order.for !== wanted) setOrder(undefined);
  const dealing = useTask(
    order?.for === wanted &&
      (async (job) => {
        const boards = await engine.generate(job, game, order.options);
        const dealt = await engine.format(game, boards[0]);
        if (job.signal?.aborted) return;
        if (classic) setRated({ text: dealt, rating: ratingOf(boards[0] as Generated<"shisen">) });
        replaceBoard(game, { text: dealt, rules });
        revealResult();
      }),
    [order],
  );
  return (
    <>
      <div class="row">
        {!options.layout && (
          <Field label={text.size}>
            <Select
              label={text.size}
              options={sizes[game].map((name) => [name, name.replace("x", " × ")])}
              value={size}
              onChoose={(picked) => update(game, { size: picked })}
            />
          </Field>
        )}
        {classic && !maker.grade && (
          <Field label={text.difficulty}>
            <Select<GameScreen["difficulty"]>
              label={text.difficulty}
              options={DIFFICULTIES.map((level) => [level, text.levels[level]])}
              value={difficulty}
              onChoose={(picked) => update(game, { difficulty: picked })}
            />
          </Field>
        )}
        <Button
          usable={!rulesProblem(game, rules)}
          onPress={() => setOrder({ for: wanted, options })}
        >
          {text.generate}
        </Button>
      </div>
      {rated?.text === typed && <p class="help rating">{rated.rating}</p>}
      {classic && <MakerControls maker={maker} options={options} />}
      <Waiting task={dealing} />
    </>
  );
}
