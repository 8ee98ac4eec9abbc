// The box for the problem's page, and beside it what was read from that.
import type { JSX, TargetedClipboardEvent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { language, text } from "../strings/index.js";
import { FileButton, Problem } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { useTask } from "../ui/task.js";
import { whenTyped } from "./asking.js";
import { Reading } from "./reading.js";
import { problemOf } from "./request.js";
import { changeTask, currentTask, keepPageText, replacePage } from "./work.js";

const MOST_HTML_LETTERS = 5_000_000;

async function open([file]: File[]): Promise<void> {
  const content = file && (await textOf(file));
  if (content !== undefined) replacePage(content, /^\s*</.test(content) ? content : undefined);
}

// A part of a page is pasted like any text.
function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  const page = event.clipboardData?.getData("text/plain");
  const html = event.clipboardData?.getData("text/html");
  if (!page || (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) return;
  event.preventDefault();
  replacePage(page, html && html.length <= MOST_HTML_LETTERS ? html : undefined);
}

export function PageBox(): JSX.Element {
  const task = currentTask();
  const { page = "", html } = task;
  const given = page.trim() !== "";
  const reading = useTask(
    given && (async (job) => ({ html, reply: await whenTyped(job, "read", problemOf(task)) })),
    [page, html, task.mended, task.samples, task.format, task.cases],
  );
  const converted = reading.value && "text" in reading.value.reply && reading.value.reply.text;
  useLayoutEffect(() => {
    if (converted && html === reading.value?.html) keepPageText(converted);
  }, [converted]);
  const reply = given ? reading.last?.reply : undefined;
  return (
    <section class="card wide" {...dropTarget(open)}>
      <div class="row spread">
        <h2>{text.pageTitle}</h2>
        <FileButton label={text.openInto} onFiles={open} />
      </div>
      <div class={given ? "pair page" : "page"}>
        <textarea
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          rows={5}
          aria-label={text.pageTitle}
          placeholder={text.pageHelp}
          value={page}
          onPaste={paste}
          onInput={({ currentTarget }) =>
            changeTask({ page: currentTarget.value, html: undefined })
          }
        />
        {given && (
          <div class="view reading" aria-busy={reading.running}>
            <Problem
              message={
                reading.error ?? (reply && "error" in reply ? reply.error[language] : undefined)
              }
            />
            {!reply && reading.running && <p class="help">{text.reading}</p>}
            {reply && !("error" in reply) && <Reading read={reply} />}
          </div>
        )}
      </div>
    </section>
  );
}
