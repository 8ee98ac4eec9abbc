// One game's screen: the input panel, and the stage that explains, plays or edits what it holds.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game, Position } from "../../src/index.js";
import { state, update } from "../state/store.js";
import { text } from "../strings/index.js";
import { Choices, Problem } from "../ui/controls.js";
import { useTask } from "../ui/task.js";
import { changeBoard, loadDraft, modesOf } from "./boards.js";
import { Editor } from "./editor.js";
import { Explain } from "./explain.js";
import { read } from "./input.js";
import { Panel } from "./panel.js";
import { PlayPlatforms } from "./play-platforms.js";
import { PlayShisen } from "./play-shisen.js";

/** It is made anew for each input, so nothing of one is left beside the next. */
function Stage({ game }: { game: Game }): JSX.Element {
  const { mode, current } = state[game];
  const { value: position, error } = useTask(() => read(game, current.input), []);
  const json = useMemo(() => JSON.stringify(position), [position]);
  if (!position) return <Problem message={current.draft ? undefined : error} />;
  if (mode !== "play") {
    const onStep = (step: number): void => changeBoard(game, { step });
    return <Explain game={game} input={json} step={current.step} onStep={onStep} />;
  }
  if (game === "shisen") return <PlayShisen start={position as Position<"shisen">} />;
  return <PlayPlatforms start={position as Position<"platforms">} />;
}

export function GameScreen({ game }: { game: Game }): JSX.Element {
  const { mode, current } = state[game];
  const stale = mode === "explain" && !!current.draft;
  return (
    <main>
      <section class="card result">
        <Choices
          class="segments"
          options={modesOf(game).map((name) => [name, text[name]])}
          value={mode}
          onChoose={(chosen) => {
            if (chosen !== "edit") loadDraft(game);
            update(game, { mode: chosen });
          }}
        />
        {stale && <p class="status">{text.changed}</p>}
        <div class="stage view" inert={stale}>
          {mode === "edit" ? <Editor game={game} /> : <Stage key={current.input} game={game} />}
        </div>
        {mode === "play" && current.draft && <p class="help">{text.gameGoesOn}</p>}
        <p class="help">{text.about[game]}</p>
      </section>
      <Panel game={game} />
    </main>
  );
}
