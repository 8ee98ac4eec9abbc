// The list of a screen's earlier work.
import type { JSX } from "preact";
import type { Screen } from "../state/model.js";
import { broughtBack } from "../state/shelf.js";
import { clearEarlier, state, update } from "../state/store.js";
import { text } from "../strings/index.js";
import { Button, Menu } from "./controls.js";

export function Earlier(props: {
  screen: Screen;
  label: string;
  /** Each id with its name, the latest last. */
  options: [string, string][];
  onChosen?: () => void;
}): JSX.Element | null {
  const { screen, label, options } = props;
  if (options.length === 0) return null;
  return (
    <div class="row earlier">
      <Menu
        label={label}
        options={options.toReversed()}
        value=""
        onChoose={(id) => {
          update(screen, broughtBack(state[screen], id));
          props.onChosen?.();
        }}
      />
      <Button onPress={() => confirm(text.reallyClear(options.length)) && clearEarlier(screen)}>
        {text.clearList}
      </Button>
    </div>
  );
}
