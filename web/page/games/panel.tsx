// The input panel: text, samples, rules, new boards and sharing.
import type { JSX } from "preact";
import type { Game } from "../../src/index.js";
import { boardLink } from "../state/link.js";
import { SHIFTS, type Board, type Rules } from "../state/model.js";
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
  TextBox,
} from "../ui/controls.js";
import { Earlier } from "../ui/earlier.js";
import { textOf } from "../ui/files.js";
import { revealResult } from "../ui/focus.js";
import { Share, type Shareable } from "../ui/share.js";
import { resumeTasks } from "../ui/task.js";
import { loadDraft, openLevels, replaceBoard, setDraft, typedIn } from "./boards.js";
import { Dealer } from "./dealer.js";
import { inputOf, levelsIn, namesIn, read, rulesProblem, withRules, withText } from "./input.js";
import { samples } from "./samples.js";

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
              onToggle={(checked) =>
                change({ [rule]: checked, ...(rule === "gravity" && { shift: undefined }) })
              }
            />
          ))}
        </div>
      )}
      {classic && (
        <div class="row">
          <Field label={text.shift}>
            <Select
              label={text.shift}
              options={(["", "down", ...SHIFTS] as const).map((mode) => [mode, text.shifts[mode]])}
              value={rules.gravity ? "down" : (rules.shift ?? "")}
              onChoose={(mode) =>
                change({ gravity: mode === "down", shift: SHIFTS.find((other) => other === mode) })
              }
            />
          </Field>
          <Field label={text.groups}>
            <TextBox
              label={text.groups}
              value={rules.groups?.map((group) => group.join(", ")).join("; ") ?? ""}
              onEnter={(typed) => {
                const groups = typed
                  .split(";")
                  .map(namesIn)
                  .filter((group) => group.length > 0);
                change({ groups: groups.length > 0 ? groups : undefined });
              }}
            />
          </Field>
        </div>
      )}
      {state.shisen.mode !== "edit" && <Problem message={rulesProblem("shisen", rules)} />}
    </>
  );
}

function nameOf({ draft, input, moves, level }: Board): string {
  const start = `${(draft ?? input).text.slice(0, 22).trim().replace(/\n/g, " / ")}…`;
  const name = level ? text.levelOf(level.number, level.count) : start;
  return moves.length > 0 ? `${name} (${text.played(moves.length)})` : name;
}

function Levels({ game }: { game: Game }): JSX.Element | null {
  const { current, earlier } = state[game];
  if (!current.level) return null;
  const own = [...earlier, current].filter(({ level }) => level?.pack === current.level?.pack);
  const latest = new Map(own.map((board) => [board.level?.number ?? 0, board]));
  return (
    <Select
      label={text.level}
      options={[...latest].sort(([a], [b]) => a - b).map(([, board]) => [board.id, nameOf(board)])}
      value={current.id}
      onChoose={(id) => update(game, broughtBack(state[game], id))}
    />
  );
}

export function Panel({ game }: { game: Game }): JSX.Element {
  const { mode, earlier } = state[game];
  const input = typedIn(game);
  const sample = samples[game].indexOf(input.text);

  function solve(): void {
    loadDraft(game);
    resumeTasks();
    if (!rulesProblem(game, input.rules)) revealResult();
  }
  function load(content: string | undefined): void {
    if (content === undefined) return;
    const levels = levelsIn(content);
    if (levels) openLevels(game, levels);
    else replaceBoard(game, inputOf(game, content));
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
      <Levels game={game} />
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
      <Earlier
        screen={game}
        label={text.earlier}
        options={earlier.map((board) => [board.id, nameOf(board)])}
        onChosen={revealResult}
      />
    </aside>
  );
}
