// The Check screen: a problem, its programs, and the result.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { checkFile, checkLink, NewerLink, readCheckFile } from "../state/link.js";
import { emptyTask, GAMES, type CheckTask, type Work } from "../state/model.js";
import { broughtBack } from "../state/shelf.js";
import { state, tell, update } from "../state/store.js";
import { text } from "../strings/index.js";
import { Button, Field, FileButton, Menu, Select } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { revealResult } from "../ui/focus.js";
import { Share } from "../ui/share.js";
import { Cases, Limits } from "./cases.js";
import { examples } from "./examples.js";
import { LANGUAGE_NAMES, Program } from "./program.js";
import { Result } from "./result.js";
import { check, round } from "./run.js";
import { Samples } from "./samples.js";
import { changeTask, openTask } from "./work.js";

function start(): void {
  void check();
  revealResult();
}

async function openFile([file]: File[]): Promise<void> {
  const json = file && (await textOf(file));
  try {
    if (json !== undefined) openTask(readCheckFile(json));
  } catch (error) {
    tell(error instanceof NewerLink ? "newerLink" : "badCheckFile");
  }
}

function nameOf({ task: { program, reference, samples } }: Work): string {
  const given = (samples[0]?.input.trim() || program.text || reference.text).slice(0, 20);
  return `${LANGUAGE_NAMES[program.language]}: ${given.replace(/\n/g, " / ")}…`;
}

function Opening(): JSX.Element {
  const { current, earlier } = state.check;
  const kept = earlier.filter(({ task }) => JSON.stringify(task) !== JSON.stringify(emptyTask));
  return (
    <section class="card wide">
      <p>{text.checkIntro}</p>
      <div class="row middle">
        {text.tryExample}
        {examples.map((example) => (
          <Button onPress={() => (openTask(example), start())}>
            {LANGUAGE_NAMES[example.program.language]}
          </Button>
        ))}
      </div>
      <div class="row">
        <Field label={text.problem}>
          <Select<CheckTask["problem"]>
            label={text.problem}
            options={[
              ["own", text.ownProblem],
              ...GAMES.map((game) => [game, text.builtIn[game]] as const),
            ]}
            value={current.task.problem}
            onChoose={(problem) => changeTask({ problem })}
          />
        </Field>
        <Button onPress={() => openTask(emptyTask)}>{text.startAnew}</Button>
        {kept.length > 0 && (
          <Menu
            label={text.earlierWork}
            options={kept.toReversed().map((work) => [work.id, nameOf(work)])}
            value=""
            onChoose={(id) => update("check", broughtBack(state.check, id))}
          />
        )}
      </div>
    </section>
  );
}

export function CheckScreen(): JSX.Element {
  const { id, task } = state.check.current;
  const own = task.problem === "own";
  const lines = round?.report?.suspects.map(({ line }) => line) ?? [];
  // A result that comes while the user types elsewhere does not move the page.
  const watched = !!round?.report && round.task === task;
  useLayoutEffect(() => {
    if (watched) revealResult();
  }, [watched]);
  return (
    <main
      class="check"
      {...dropTarget(openFile)}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && start()}
    >
      <Opening />
      <section key={`program ${id}`} class={own ? "card" : "card wide"}>
        <Program
          name="program"
          label={text.yourProgram}
          suspects={lines.length === 0 || round?.task.program === task.program ? lines : undefined}
        />
        {!own && <Limits />}
      </section>
      {own && (
        <>
          <section key={`reference ${id}`} class="card">
            <Program name="reference" label={text.acceptedProgram} />
          </section>
          <Samples />
          <Cases key={`cases ${id}`} />
        </>
      )}
      <div class="row wide">
        <Button class="primary" onPress={start}>
          {text.runCheck}
        </Button>
        <FileButton label={text.openFile} onFiles={openFile} />
        <Share
          make={async () => ({
            hash: await checkLink(task),
            fileName: "check.json",
            file: checkFile(task),
          })}
          inputs={[task]}
        />
      </div>
      {round && <Result round={round} />}
    </main>
  );
}
