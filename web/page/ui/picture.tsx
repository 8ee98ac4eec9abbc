// One of the solver's drawings. As an image, it can run nothing.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { text } from "../strings/index.js";
import { Viewport, type Area } from "./viewport.js";

export function Picture({ svg, focus }: { svg: string; focus?: Area }): JSX.Element {
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  const [, width = 1, height = 1] = /width="(\d+)" height="(\d+)"/.exec(svg)?.map(Number) ?? [];
  return (
    <Viewport
      width={width}
      height={height}
      readable={0.9}
      smallest={0.6}
      focus={focus}
      step={svg}
      label={text.board}
    >
      <img src={source} alt="" draggable={false} style={{ aspectRatio: `${width} / ${height}` }} />
    </Viewport>
  );
}
