// The input panel: text, samples, rules, new boards and sharing.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, GenerateOptions } from "../../src/index.js";
import { boardLink } from "../state/link.js";
import { classicRules, type Board, type GameScreen, type Rules } from "../state/model.js";
import { broughtBack } from "../state/shelf.js";
import { state, update } from "../state/store.js";
import { text } from "../strings/index.js";
import {
  Button,
  Checkbox,
  Field,
  FileButton,
  Menu,
  NumberBox,
  Problem,
  Select,
} from "../ui/controls.js";
import { textOf } from "../ui/files.js";
import { revealResult } from "../ui/focus.js";
import { Share, type Shareable } from "../ui/share.js";
import { useTask } from "../ui/task.js";
import { loadDraft, replaceBoard, setDraft, typedIn } from "./boards.js";
import { engine } from "./engine.js";
import { flagsOf, read, rulesProblem, withRules, withText } from "./input.js";
import { difficultiesFor, samples, sizes } from "./samples.js";
import { Waiting } from "./status.js";

function RuleControls(): JSX.Element {
  const { rules } = typedIn("shisen");
  function change(rule: Partial<Rules>): void {
    setDraft("shisen", withRules(typedIn("shisen"), { ...rules, ...rule }));
    loadDraft("shisen");
  }
  const classic = rules.rules === "classic";
  return (
    <>
      <div class="row">
        <Field label={text.rules}>
          <Select
            label={text.rules}
            options={(["classic", "judge"] as const).map((name) => [name, text[name]])}
            value={rules.rules}
            onChoose={(chosen) => change({ rules: chosen })}
          />
        </Field>
        {classic && (
          <Field label={text.bends}>
            <NumberBox
              label={text.bends}
              value={rules.bends}
              onType={(bends) => change({ bends })}
            />
          </Field>
        )}
      </div>
      {classic && (
        <div class="row">
          {(["gravity", "margin"] as const).map((rule) => (
            <Checkbox
              label={text[rule]}
              checked={rules[rule]}
              onToggle={(checked) => change({ [rule]: checked })}
            />
          ))}
        </div>
      )}
      {state.shisen.mode !== "edit" && <Problem message={rulesProblem("shisen", rules)} />}
    </>
  );
}

function Dealer({ game }: { game: Game }): JSX.Element {
  const { size, difficulty: chosen, current } = state[game];
  const { rules } = typedIn(game);
  const levels = game === "shisen" ? difficultiesFor(size, rules) : [];
  const difficulty = levels.find((level) => level === chosen);
  const [order, setOrder] = useState<{ for: unknown; options: GenerateOptions }>();
  // Whatever else is put in the panel meanwhile takes the new board's place.
  const wanted = current.draft ?? current.input;
  const dealing = useTask(
    order?.for === wanted &&
      (async (job) => {
        const [board] = await engine.generate(job, game, order.options);
        const dealt = await engine.format(game, board);
        if (job.signal?.aborted) return;
        replaceBoard(game, { text: dealt, rules });
        revealResult();
      }),
    [order],
  );
  return (
    <>
      <div class="row">
        <Field label={text.size}>
          <Select
            label={text.size}
            options={sizes[game].map((name) => [name, name.replace("x", " × ")])}
            value={size}
            onChoose={(picked) => update(game, { size: picked })}
          />
        </Field>
        {levels.length > 0 && (
          <Field label={text.difficulty}>
            <Select<GameScreen["difficulty"]>
              label={text.difficulty}
              options={(["", ...levels] as const).map((level) => [level, text.levels[level]])}
              value={difficulty ?? ""}
              onChoose={(picked) => update(game, { difficulty: picked })}
            />
          </Field>
        )}
        <Button
          usable={!rulesProblem(game, rules)}
          onPress={() =>
            setOrder({ for: wanted, options: { ...flagsOf(game, rules), size, difficulty } })
          }
        >
          {text.generate}
        </Button>
      </div>
      <Waiting task={dealing} />
    </>
  );
}

function nameOf({ draft, input, moves }: Board): string {
  const start = (draft ?? input).text.slice(0, 22).trim().replace(/\n/g, " / ");
  return moves.length > 0 ? `${start}… (${text.played(moves.length)})` : `${start}…`;
}

export function Panel({ game }: { game: Game }): JSX.Element {
  const { mode, earlier } = state[game];
  const input = typedIn(game);
  const sample = samples[game].indexOf(input.text);

  function solve(): void {
    loadDraft(game);
    if (!rulesProblem(game, input.rules)) revealResult();
  }
  function load(content: string | undefined): void {
    if (content === undefined) return;
    replaceBoard(game, withText(game, { text: "", rules: classicRules }, content));
    revealResult();
  }
  async function share(): Promise<Shareable> {
    const json = JSON.stringify(await read(game, input));
    const hash = boardLink({ game, playing: mode === "play", json });
    return { hash, fileName: `${game}.json`, file: json };
  }

  return (
    <aside class="card panel">
      <div class="row spread">
        <h2>{text.input}</h2>
        <Menu
          label={text.samples}
          options={samples[game].map((_, index) => [`n${index}`, text.sample(index + 1)])}
          value={sample < 0 ? "" : `n${sample}`}
          onChoose={(value) => load(samples[game][Number(value.slice(1))])}
        />
      </div>
      <p class="help">{text.inputHelp}</p>
      <textarea
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        rows={9}
        wrap="off"
        aria-label={text.input}
        value={input.text}
        onInput={({ currentTarget }) =>
          setDraft(game, withText(game, typedIn(game), currentTarget.value))
        }
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && solve()
        }
      />
      {game === "shisen" && <RuleControls />}
      <div class="row">
        <Button class="primary" onPress={solve}>
          {text.solve}
        </Button>
        <FileButton
          label={text.openFile}
          onFiles={async ([file]) => file && load(await textOf(file))}
        />
        <Share make={share} inputs={[input, mode]} />
      </div>
      <hr />
      <Dealer game={game} />
      {earlier.length > 0 && (
        <Menu
          label={text.earlier}
          options={earlier.toReversed().map((board) => [board.id, nameOf(board)])}
          value=""
          onChoose={(id) => {
            update(game, broughtBack(state[game], id));
            revealResult();
          }}
        />
      )}
    </aside>
  );
}
