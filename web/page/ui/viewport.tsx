// A window on a picture or a board that may be larger than the screen. It pans, zooms, and keeps
// the part that matters in sight.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../strings/index.js";
import { Button } from "./controls.js";

export type Area = [left: number, top: number, right: number, bottom: number];

const ZOOM_STEP = 1.3;
const MOST_ZOOM = 3;
/** A small board grows to fill the room, but only so far. */
const MOST_GROWTH = 1.35;

interface Props {
  /** At a scale of 1. The children get the scale as the style `--scale`. */
  width: number;
  height: number;
  /** The smallest scale at which it is easy to read. */
  readable: number;
  /** It is drawn smaller than is readable only to show all of `focus`, and never below this. */
  smallest: number;
  focus?: Area;
  /** It changes with each step of an explanation. */
  step?: unknown;
  /** For a picture, which has no controls of its own to take the keyboard and the mouse. */
  label?: string;
  children: ComponentChildren;
}

/** Moves as little as it can, and centres what is out of sight. */
function follow(frame: HTMLElement, [left = 0, top = 0, right = 0, bottom = 0]: number[]): void {
  if (left < frame.scrollLeft || right > frame.scrollLeft + frame.clientWidth)
    frame.scrollLeft = Math.min(left, (left + right - frame.clientWidth) / 2);
  if (top < frame.scrollTop || bottom > frame.scrollTop + frame.clientHeight)
    frame.scrollTop = Math.min(top, (top + bottom - frame.clientHeight) / 2);
}

export function Viewport(props: Props): JSX.Element {
  const { width, height, focus } = props;
  const frame = useRef<HTMLDivElement>(null);
  const centre = useRef<[number, number] | undefined>(undefined);
  const [room, setRoom] = useState({ width, height });
  const [zoom, setZoom] = useState<number>();

  const fitting = (across: number, down: number): number =>
    Math.min(room.width / across, room.height / down);
  const whole = Math.min(fitting(width, height), MOST_GROWTH);
  const focused = focus ? fitting(focus[2] - focus[0], focus[3] - focus[1]) : Infinity;
  const scale = zoom ?? Math.max(whole, Math.min(props.readable, focused), props.smallest);

  function zoomTo(wanted: number): void {
    if (!frame.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame.current;
    centre.current = [
      (scrollLeft + Math.min(clientWidth, width * scale) / 2) / scale,
      (scrollTop + clientHeight / 2) / scale,
    ];
    setZoom(Math.min(Math.max(wanted, Math.min(whole, props.readable)), MOST_ZOOM));
  }

  useLayoutEffect(() => {
    const node = frame.current;
    if (!node) return;
    const measure = (): void =>
      setRoom({
        width: node.clientWidth - 1,
        height: parseFloat(getComputedStyle(node).maxHeight) - 1,
      });
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(node);
    return () => observer.disconnect();
  }, []);

  // The whole of a large picture shows where things are, and is too small to read the next step in.
  useLayoutEffect(() => {
    if (focus && zoom !== undefined && zoom < props.smallest) setZoom(undefined);
  }, [focus?.join(), props.step]);

  useLayoutEffect(() => {
    const node = frame.current;
    if (node && centre.current) {
      const [x, y] = centre.current;
      node.scrollTo(x * scale - node.clientWidth / 2, y * scale - node.clientHeight / 2);
    } else if (node && focus) {
      follow(
        node,
        focus.map((edge) => edge * scale),
      );
    }
    centre.current = undefined;
  }, [scale, focus?.join()]);

  return (
    <div class="viewport">
      <div
        ref={frame}
        class={props.label ? "scroller picture" : "scroller"}
        role={props.label ? "group" : undefined}
        aria-label={props.label}
        tabIndex={props.label ? 0 : -1}
        onWheel={(event) => {
          if (!event.ctrlKey) return;
          event.preventDefault();
          zoomTo(scale * ZOOM_STEP ** (-Math.sign(event.deltaY) / 3));
        }}
        onPointerMove={({ currentTarget, pointerType, buttons, movementX, movementY }) => {
          if (props.label && pointerType === "mouse" && buttons === 1)
            currentTarget.scrollBy(-movementX, -movementY);
        }}
      >
        <div style={{ "--scale": scale, width: `${width * scale}px` }}>{props.children}</div>
      </div>
      {(whole < 1 || zoom !== undefined) && (
        <div class="row zoom">
          <Button label={text.zoomOut} onPress={() => zoomTo(scale / ZOOM_STEP)}>
            −
          </Button>
          <Button label={text.zoomIn} onPress={() => zoomTo(scale * ZOOM_STEP)}>
            +
          </Button>
          <Button onPress={() => zoomTo(whole)}>{text.fit}</Button>
        </div>
      )}
    </div>
  );
}
