// The Share button, and the link or the file that it makes. Both go when their content changes.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { served } from "../served.js";
import { text } from "../strings/index.js";
import { Button, copy, Problem } from "./controls.js";
import { download } from "./files.js";
import { useTask } from "./task.js";

/** Browsers take more, but messengers and mail cut such links short. */
const MOST_LINK_LETTERS = 32_000;

export interface Shareable {
  hash: string;
  fileName: string;
  file: string;
}

export function Share(props: { make: () => Promise<Shareable>; inputs: unknown[] }): JSX.Element {
  const content = useMemo(() => ({}), props.inputs);
  const [asked, setAsked] = useState<{ content: object }>();
  const { value, error } = useTask(
    asked?.content === content &&
      (async () => {
        const made = await props.make();
        // The address of `myosu serve` holds its token, and leads nowhere on another computer.
        const fits = !served && made.hash.length <= MOST_LINK_LETTERS;
        const link = fits ? new URL(made.hash, location.href).href : undefined;
        return { ...made, link, copied: link !== undefined && (await copy(link)) };
      }),
    [asked],
  );
  return (
    <>
      <Button onPress={() => setAsked({ content })}>{text.share}</Button>
      {(value || error !== undefined) && (
        <div class="view shared">
          <Problem message={error} urgent />
          <p class="help" role="status">
            {value &&
              (served
                ? text.noLinkHere
                : !value.link
                  ? text.tooLongToLink
                  : value.copied && text.linkCopied)}
          </p>
          {value?.link && (
            <input
              class="link"
              readOnly
              aria-label={text.link}
              value={value.link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          {value && !value.link && (
            <Button onPress={() => download(value.fileName, value.file)}>{text.saveFile}</Button>
          )}
        </div>
      )}
    </>
  );
}
