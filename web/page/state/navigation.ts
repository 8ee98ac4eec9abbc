// Ties the state to the browser's history. Each entry names the work that it showed, so Back and
// Forward take it off the shelf again.
import * as v from "valibot";
import { openTask } from "../check/work.js";
import { openBoard } from "../games/boards.js";
import { NoSolver } from "../games/engine.js";
import { NewerLink, readLink } from "./link.js";
import { screen } from "./model.js";
import { broughtBack } from "./shelf.js";
import { reload, state, subscribe, tell, update } from "./store.js";

const entry = v.object({ screen, id: v.string() });

let arriving = true;
let arrivals = 0;

// Once a link's work is in the state, the address no longer carries it.
function stampEntry(): void {
  const now = { screen: state.frame.screen, id: state[state.frame.screen].current.id };
  if (arriving || (JSON.stringify(history.state) === JSON.stringify(now) && !location.hash)) return;
  history.replaceState(now, "", location.pathname + location.search);
}

async function arrive(): Promise<void> {
  const own = ++arrivals;
  const stamp: unknown = history.state;
  arriving = true;
  if (location.hash) {
    try {
      const shared = await readLink(location.hash);
      if ("game" in shared) await openBoard(shared, () => own === arrivals);
      else if (own === arrivals) openTask(shared);
    } catch (error) {
      if (error instanceof NoSolver) tell("noSolver");
      else tell(error instanceof NewerLink ? "newerLink" : "damagedLink");
    }
  } else if (v.is(entry, stamp)) {
    const shelf = broughtBack(state[stamp.screen], stamp.id);
    if (shelf !== state[stamp.screen]) update(stamp.screen, shelf);
    if (stamp.screen !== state.frame.screen) update("frame", { screen: stamp.screen });
  }
  if (own !== arrivals) return;
  arriving = false;
  stampEntry();
}

export function followHistory(): Promise<void> {
  subscribe(stampEntry);
  addEventListener("popstate", () => void arrive());
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    arriving = true;
    reload();
    void arrive();
  });
  return arrive();
}
