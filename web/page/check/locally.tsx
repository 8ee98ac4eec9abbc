// How to check on one's own computer what a browser cannot.
import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { checkFile } from "../state/link.js";
import type { CheckTask } from "../state/model.js";
import { text } from "../strings/index.js";
import { Button, CopyButton } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { useTask } from "../ui/task.js";
import { whenTyped } from "./asking.js";
import { commandFor, filesOf } from "./command.js";
import { requestFor } from "./request.js";

// The command takes the limits of a run, which include the judge's allowance for the language.
function Command({ task }: { task: CheckTask }): JSX.Element | null {
  const request = requestFor(task);
  const limits = useTask(
    !!(request.seconds ?? request.memory) && ((job) => whenTyped(job, "read", request)),
    [task],
  );
  if (limits.running) return null;
  const command = commandFor(
    request,
    limits.value && "samples" in limits.value ? limits.value : {},
  );
  const zip = (): BlobPart =>
    zipSync(
      Object.fromEntries(filesOf(request).map((file) => [file.name, strToU8(file.text)])),
    ).slice();
  return (
    <>
      <p>{text.orInTerminal}</p>
      <pre class="command" tabIndex={0}>
        {command}
      </pre>
      <div class="row">
        <Button onPress={() => download("myosu-check.zip", zip())}>{text.downloadFiles}</Button>
        <CopyButton label={text.copyCommand} content={command} />
      </div>
    </>
  );
}

export function Locally({ task }: { task: CheckTask }): JSX.Element {
  return (
    <>
      <p>
        {text.runLocally}{" "}
        <a href={MYOSU_RELEASES} target="_blank" rel="noreferrer">
          {text.howToInstall}
        </a>
      </p>
      <pre class="serve">myosu serve</pre>
      <div class="row middle">
        <Button onPress={() => download("check.json", checkFile(task))}>{text.saveWork}</Button>
        <span class="help">{text.openThere}</span>
      </div>
      {!requestFor(task).mended && <Command task={task} />}
    </>
  );
}
