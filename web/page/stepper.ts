// Steps forwards and backwards through an explanation.
import type { Explanation, Game } from "../src/index.js";
import { box, button, element, setUsable } from "./dom.js";
import { text } from "./strings.js";

export function stepper({ steps }: Explanation<Game>): HTMLElement {
  const picture = element("img", { alt: text.board });
  const caption = element("p", { className: "caption", ariaLive: "polite" });
  const counter = element("span", { className: "counter" });
  const slider = element("input", {
    type: "range",
    min: "0",
    max: String(steps.length - 1),
    value: "0",
    ariaLabel: text.step,
  });
  const back = button(text.previous, () => show(slider.valueAsNumber - 1));
  const next = button(text.next, () => show(slider.valueAsNumber + 1), "primary");

  function show(index: number): void {
    const step = steps[index];
    if (!step) return;
    slider.valueAsNumber = index;
    counter.textContent = `${index + 1} / ${steps.length}`;
    caption.textContent = step.caption;
    // As an image, a picture can run nothing. It may shrink to fit, but not until it is unreadable.
    const width = Number(/width="(\d+)"/.exec(step.svg)?.[1]);
    picture.style.width = `${width * 1.3}px`;
    picture.style.minWidth = `${width * 0.5}px`;
    picture.src = `data:image/svg+xml,${encodeURIComponent(step.svg)}`;
    setUsable(back, index > 0);
    setUsable(next, index + 1 < steps.length);
  }

  slider.oninput = () => show(slider.valueAsNumber);
  show(0);
  const view = box(
    "view",
    box("row steps", back, slider, counter, next),
    box("scroller", picture),
    caption,
  );
  view.onkeydown = ({ key, target }) => {
    if (target !== slider && (key === "ArrowLeft" || key === "ArrowRight"))
      show(slider.valueAsNumber + (key === "ArrowLeft" ? -1 : 1));
  };
  return view;
}
