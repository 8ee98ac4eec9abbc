// The conditions of a problem, each beside the words that it was read from.
import type { JSX } from "preact";
import { text } from "../strings/index.js";
import { Button } from "../ui/controls.js";
import { Bound } from "./bound.js";
import type { Conditions as Read } from "./report.js";

interface Mending {
  mended: Record<string, string>;
  mend: (from: string, to: string) => void;
}

/** A number that is no part of a name. A sign after a value is an operator. */
const NUMBER = /((?:(?<=^|[<≤=≠] )-)?(?<![\w.])\d+(?:\.\d+)?(?:×10\^\d+|\^\d+)?(?!\w))/;

function Mendable({ notation, mending }: { notation: string; mending: Mending }): JSX.Element {
  const now = Object.hasOwn(mending.mended, notation) ? mending.mended[notation] : undefined;
  const line = now ?? notation;
  const parts = /[<≤=≠]/.test(line) && !line.includes('"') ? line.split(NUMBER) : [line];
  return (
    <code class={now === undefined ? undefined : "mended"}>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <Bound
            label={line}
            value={part}
            onMend={(number) => mending.mend(notation, parts.with(index, number).join(""))}
          />
        ),
      )}
      {now !== undefined && (
        <Button label={text.unmend(notation)} onPress={() => mending.mend(notation, notation)}>
          ↩
        </Button>
      )}
    </code>
  );
}

export function Conditions(props: { conditions: Read; mending?: Mending }): JSX.Element {
  const { conditions, mending } = props;
  const row = (notation: string, source: JSX.Element): JSX.Element => (
    <li key={notation}>
      {mending ? <Mendable notation={notation} mending={mending} /> : <code>{notation}</code>}
      {source}
    </li>
  );
  return (
    <>
      <pre class="layout" tabIndex={0} aria-label={text.layoutRead}>
        {conditions.layout.join("\n")}
      </pre>
      <ul class="conditions">
        {conditions.stated.map(({ notation, words }) =>
          row(notation, words ? <q>{words}</q> : <span>{text.changedByYou}</span>),
        )}
        {conditions.guessed.map((notation) =>
          row(notation, <span class="guess">{text.guessedLine}</span>),
        )}
      </ul>
    </>
  );
}

export function Unread({ sentences }: { sentences: string[] }): JSX.Element | null {
  if (sentences.length === 0) return null;
  return (
    <div class="caution unread">
      {text.unread}
      <ul>
        {sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
