import type { JSX } from "preact";
import { text } from "../strings/index.js";
import { Button } from "../ui/controls.js";
import { dropPack, pack } from "./pack.js";

/** It stays in sight on every screen. */
export function PackStatus(): JSX.Element | null {
  if (!pack) return null;
  const { count, level, missed = [], error } = pack;
  const saved = [text.maker.saved(count), missed.length > 0 ? text.maker.someMissed(missed) : ""];
  return (
    <div class={error === undefined ? "progress pack" : "progress pack problem"}>
      {level !== undefined && <progress value={(level - 1) / count} />}
      <span role="status">
        {error ?? (level === undefined ? saved.join(" ") : text.maker.dealing(level, count))}
      </span>
      <Button onPress={dropPack}>{level === undefined ? text.close : text.cancel}</Button>
    </div>
  );
}
