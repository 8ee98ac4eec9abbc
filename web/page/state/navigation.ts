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
/** A link that could not be opened for want of the solver stays in the address. */
let linkWaits = false;

// Once a link's work is in the state, the address no longer carries it. Work that replaces other
// work gets an entry of its own.
function stampEntry(mayPush = true): void {
  const stamp: unknown = history.state;
  const now = { screen: state.frame.screen, id: state[state.frame.screen].current.id };
  const plain = location.pathname + location.search;
  if (arriving) return;
  if (mayPush && v.is(entry, stamp) && stamp.screen === now.screen && stamp.id !== now.id)
    history.pushState(now, "", plain);
  else if (JSON.stringify(stamp) !== JSON.stringify(now) || (location.hash && !linkWaits))
    history.replaceState(now, "", linkWaits ? location.href : plain);
}

async function arrive(): Promise<void> {
  const own = ++arrivals;
  const stamp: unknown = history.state;
  arriving = true;
  linkWaits = false;
  if (location.hash) {
    try {
      const shared = await readLink(location.hash);
      if ("game" in shared) await openBoard(shared, () => own === arrivals);
      else if (own === arrivals) openTask(shared);
    } catch (error) {
      linkWaits = error instanceof NoSolver;
      if (linkWaits) tell("noSolver");
      else tell(error instanceof NewerLink ? "newerLink" : "damagedLink");
    }
  } else if (v.is(entry, stamp)) {
    const shelf = broughtBack(state[stamp.screen], stamp.id);
    if (shelf !== state[stamp.screen]) update(stamp.screen, shelf);
    if (stamp.screen !== state.frame.screen) update("frame", { screen: stamp.screen });
  }
  if (own !== arrivals) return;
  arriving = false;
  stampEntry(false);
}

export function followHistory(): Promise<void> {
  subscribe(() => stampEntry());
  addEventListener("popstate", () => void arrive());
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    arriving = true;
    void reload().then(arrive);
  });
  return arrive();
}
