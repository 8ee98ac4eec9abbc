// Steps forwards and backwards through an explanation.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../src/index.js";
import { language, text } from "../strings/index.js";
import { Button, isWholeNumber, NumberBox } from "../ui/controls.js";
import { Picture } from "../ui/picture.js";
import { useTask } from "../ui/task.js";
import { engine } from "./engine.js";
import { Answer, Waiting } from "./status.js";

interface Props {
  game: Game;
  input: string;
  step: number;
  onStep: (step: number) => void;
}

function Stepper({
  game,
  input,
  step: asked,
  onStep,
  count,
}: Props & { count: number }): JSX.Element {
  const index = Math.min(asked, count - 1);
  const [typed, setTyped] = useState<string>();
  const task = useTask(
    async (job) => ({ index, ...(await engine.step(job, game, input, index)) }),
    [index, language],
  );
  const step = task.last;
  const go = (wanted: number): void => onStep(Math.min(Math.max(wanted, 0), count - 1));
  const goBy = (steps: number): void => go(index + steps);
  return (
    <div class="view">
      <div
        class="steps"
        onKeyDown={({ key, target }) => {
          if (target instanceof HTMLButtonElement && (key === "ArrowLeft" || key === "ArrowRight"))
            goBy(key === "ArrowLeft" ? -1 : 1);
        }}
      >
        <Button usable={index > 0} onPress={() => goBy(-1)}>
          {text.previous}
        </Button>
        <input
          type="range"
          min={0}
          max={count - 1}
          autocomplete="off"
          aria-label={text.step}
          value={index}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <span class="counter" data-shown={step && step.index + 1}>
          <NumberBox
            label={text.stepNumber}
            value={typed ?? String(index + 1)}
            onType={(number) => {
              setTyped(number);
              if (isWholeNumber(number)) go(Number(number) - 1);
            }}
            onLeave={() => setTyped(undefined)}
          />
          {` / ${count}`}
        </span>
        <Button class="primary" usable={index + 1 < count} onPress={() => goBy(1)}>
          {text.next}
        </Button>
      </div>
      <p class="caption" aria-live="polite">
        {step?.caption}
      </p>
      <Waiting task={task} />
      {step && <Picture svg={step.svg} focus={step.focus} />}
    </div>
  );
}

export function Explain(props: Props): JSX.Element {
  const tour = useTask((job) => engine.tour(job, props.game, props.input), []);
  if (!tour.value) return <Waiting task={tour} />;
  return (
    <>
      <Answer answer={tour.value.answer} />
      <Stepper {...props} count={tour.value.count} />
    </>
  );
}
