// The frame of the page: its screens, its language and its notices.
import { render, type JSX } from "preact";
import { receiveProblems } from "./check/companion.js";
import { CheckScreen } from "./check/screen.js";
import { PackStatus } from "./games/pack-status.js";
import { pack } from "./games/pack.js";
import { GameScreen } from "./games/screen.js";
import { served } from "./served.js";
import { SCREENS, type Screen } from "./state/model.js";
import { followHistory } from "./state/navigation.js";
import { isSaved, notice, state, subscribe, update } from "./state/store.js";
import { language, text } from "./strings/index.js";
import { Button, Choices, Problem } from "./ui/controls.js";
import { guardFocus } from "./ui/focus.js";

function Page(): JSX.Element {
  const { screen } = state.frame;
  return (
    <>
      <header>
        <div class="row spread">
          <div class="title">
            <h1>
              <span lang="ko">묘수</span> Myosu
            </h1>
            <p>{text.tagline}</p>
          </div>
          <Button
            class="language"
            onPress={() => update("frame", { language: language === "ko" ? "en" : "ko" })}
          >
            {text.otherLanguage}
          </Button>
        </div>
        <nav>
          <Choices<Screen>
            class="tabs"
            options={SCREENS.map((name) => [
              name,
              name === "check" ? text.checkTab : text.games[name],
            ])}
            value={screen}
            onChoose={(chosen) => update("frame", { screen: chosen })}
          />
        </nav>
        <Problem message={notice && text.notices[notice]} urgent />
      </header>
      <div class="pinned">
        {!isSaved() && (
          <p class="problem unsaved" role="alert">
            {text.notices.notSaved}
          </p>
        )}
        <PackStatus />
      </div>
      {screen === "check" ? <CheckScreen /> : <GameScreen key={screen} game={screen} />}
      <footer>{served ? text.servedFooter : text.footer}</footer>
    </>
  );
}

guardFocus();
// A link is opened first, so that no other board shows in its place.
await followHistory();
subscribe(() => {
  document.documentElement.lang = language;
  render(<Page />, document.body);
});
addEventListener("beforeunload", (event) => {
  if (!isSaved() || pack?.level !== undefined) event.preventDefault();
});
if (served) receiveProblems();
