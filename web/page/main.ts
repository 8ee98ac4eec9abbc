// The frame of the page: games, language, progress and links.
import type { Game, Progress } from "../src/index.js";
import { box, button, choices, element } from "./dom.js";
import { Engine } from "./engine.js";
import { readLink } from "./link.js";
import { samples, type Draft } from "./samples.js";
import { language, switchLanguage, text } from "./strings.js";
import { Workspace, type Mode } from "./workspace.js";

const progressText = element("span");
const cancel = button("", () => {
  search.cancel();
  workspace?.complain(text.cancelled);
});
const progressBar = element(
  "div",
  { className: "progress", hidden: true },
  element("progress"),
  progressText,
  cancel,
);
const search = new Engine(showProgress);
const rules = new Engine();
const drafts = new Map<Game, Draft>();
let workspace: Workspace | undefined;

function showProgress(progress: Partial<Progress> | null): void {
  progressBar.hidden = !progress;
  if (!progress) return;
  const { seconds = 0, nodes = 0, winner, min_length = 0, max_length = 0 } = progress;
  progressText.textContent =
    text.working(seconds, nodes) +
    (winner ? ` · ${text.proved(winner, min_length, max_length)}` : "");
}

function open(game: Game, mode: Mode, draft?: Draft): Workspace {
  if (workspace) drafts.set(workspace.game, workspace.panel.draft);
  workspace?.close();
  const opened = new Workspace(
    game,
    draft ?? drafts.get(game) ?? samples[game][0],
    mode,
    search,
    rules,
  );
  workspace?.node.replaceWith(opened.node);
  opened.load();
  return (workspace = opened);
}

function draw(game: Game, mode: Mode, draft?: Draft): void {
  const { node } = open(game, mode, draft);
  const toggle = button(
    text.otherLanguage,
    () => {
      switchLanguage();
      draw(workspace?.game ?? game, workspace?.mode ?? mode);
      document.querySelector<HTMLElement>(".language")?.focus();
    },
    "language",
  );
  const tabs = choices("tabs", Object.entries(text.games) as [Game, string][], game, (chosen) =>
    open(chosen, workspace?.mode ?? mode),
  );
  const title = box(
    "title",
    element("h1", {}, element("span", { lang: "ko" }, "묘수"), " Myosu"),
    element("p", {}, text.tagline),
  );
  cancel.textContent = text.cancel;
  document.documentElement.lang = language;
  document.body.replaceChildren(
    element("header", {}, box("row spread", title, toggle), element("nav", {}, tabs)),
    node,
    element("footer", {}, text.footer),
    progressBar,
  );
}

function followLink(): void {
  if (!workspace) draw("coin", "explain");
  if (location.hash.length <= 1) return;
  try {
    const { game, playing, json } = readLink(location.hash);
    draw(game, playing ? "play" : "explain", { text: json });
  } catch (error) {
    workspace?.complain((error as Error).message);
  }
}

addEventListener("hashchange", followLink);
followLink();
