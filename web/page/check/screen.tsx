// The Check screen: a problem, its programs, and the result.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { checkFile, checkLink, NewerLink, readCheckFile } from "../state/link.js";
import { emptyTask, GAMES, type CheckTask, type Work } from "../state/model.js";
import { state, tell } from "../state/store.js";
import { text } from "../strings/index.js";
import { Button, Field, FileButton, Select } from "../ui/controls.js";
import { Earlier } from "../ui/earlier.js";
import { dropTarget, textOf } from "../ui/files.js";
import { revealResult } from "../ui/focus.js";
import { Share } from "../ui/share.js";
import { Cases, Limits } from "./cases.js";
import { examples } from "./examples.js";
import { LANGUAGES } from "./languages.js";
import { PageBox } from "./page-box.js";
import { Program } from "./program.js";
import { Result } from "./result.js";
import { check, round, warmUp } from "./run.js";
import { Samples } from "./samples.js";
import { suspectLines } from "./suspects.js";
import { changeTask, hasProblem, openTask } from "./work.js";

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

function nameOf({ task: { page = "", program, reference, samples } }: Work): string {
  const title = /^\s*\{\s*"name": "(.*)"/.exec(page)?.[1] ?? page.trim();
  const given = (title || samples[0]?.input.trim() || program.text || reference.text).slice(0, 32);
  return `${LANGUAGES[program.language].title}: ${given.replace(/\n/g, " / ")}…`;
}

function Opening(): JSX.Element {
  const { current, earlier } = state.check;
  const kept = earlier.filter(
    ({ task }) => hasProblem(task) || task.program.text || task.reference.text,
  );
  return (
    <section class="card wide">
      <p>{text.checkIntro}</p>
      <div class="row middle">
        {text.tryExample}
        {examples().map((example) => (
          <Button onPress={() => (openTask(example), start())}>
            {LANGUAGES[example.program.language].title}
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
        <Earlier
          screen="check"
          label={text.earlierWork}
          options={kept.map((work) => [work.id, nameOf(work)])}
        />
      </div>
    </section>
  );
}

/** It opens by itself for work that needs it. */
function More({ task }: { task: CheckTask }): JSX.Element {
  const needed = task.cases !== "guessed" || hasProblem({ ...task, page: "" });
  const [open, setOpen] = useState(needed);
  useLayoutEffect(() => setOpen(open || needed), [needed]);
  return (
    <details
      class="card wide more"
      open={open || undefined}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{text.more}</summary>
      {open && (
        <div class="pair">
          <Samples />
          <Cases />
        </div>
      )}
    </details>
  );
}

export function CheckScreen(): JSX.Element {
  const { id, task } = state.check.current;
  const own = task.problem === "own";
  const lines = round?.report ? suspectLines({ report: round.report, task: round.task }) : [];
  // A result that comes while the user types elsewhere does not move the page.
  const watched = !!round?.report && round.task === task;
  useLayoutEffect(() => {
    if (watched) revealResult();
  }, [watched]);
  return (
    <main
      class="check"
      {...dropTarget(openFile)}
      onPaste={warmUp}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && start()}
    >
      <Opening />
      {own && <PageBox />}
      <section key={`program ${id}`} class={own ? "card" : "card wide"}>
        <Program
          name="program"
          label={text.yourProgram}
          suspects={lines.filter((line) => line !== undefined)}
        />
        {!own && <Limits />}
      </section>
      {own && (
        <>
          <section key={`reference ${id}`} class="card">
            <Program
              name="reference"
              label={text.acceptedProgram}
              placeholder={text.mayStayEmpty}
            />
          </section>
          <More key={`more ${id}`} task={task} />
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
