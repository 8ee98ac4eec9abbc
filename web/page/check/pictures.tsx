// A counterexample's grids, graphs and trees.
import type { JSX } from "preact";
import { language } from "../strings/index.js";
import { placesOf, type Place } from "./graph-layout.js";
import type { Graph, Picture } from "./report.js";

const STEP = 48;
const RADIUS = 16;
const MARGIN = 46;
const SHADES = 5;

// Where there are few kinds of cell, each has a shade.
function GridPicture({ rows }: { rows: string[][] }): JSX.Element {
  const kinds = [...new Set(rows.flat())].sort();
  const ground = Math.max(kinds.indexOf("."), 0);
  const shadeOf = (cell: string): number =>
    kinds.length > SHADES ? 0 : (kinds.indexOf(cell) - ground + kinds.length) % kinds.length;
  return (
    <table>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td class={`shade${shadeOf(cell)}`}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Curve {
  path: string;
  /** Off the middle, where edges cross. */
  labelAt: Place;
}

/** It points away from `centre`. */
function loopAt([x, y]: Place, centre: Place, nth: number): Curve {
  const angle = Math.atan2(y - centre[1] - 1, x - centre[0]);
  const at = (turn: number, far: number): Place => [
    x + far * Math.cos(angle + turn),
    y + far * Math.sin(angle + turn),
  ];
  const far = 52 + 12 * nth;
  return {
    path: `M${at(-0.45, RADIUS)}C${at(-0.6, far)} ${at(0.6, far)} ${at(0.45, RADIUS)}`,
    labelAt: at(0, 0.7 * far),
  };
}

/** `nth` among those between the same nodes, each of which bends further. */
function curveOf([x, y]: Place, [toX, toY]: Place, nth: number): Curve {
  const length = Math.hypot(toX - x, toY - y);
  const side = (x < toX || (x === toX && y < toY) ? 1 : -1) * (nth % 2 === 0 ? -1 : 1);
  const bend = (side * 36 * Math.ceil(nth / 2)) / length;
  const [byX, byY] = [(x + toX) / 2 - bend * (toY - y), (y + toY) / 2 + bend * (toX - x)];
  const rim = (fromX: number, fromY: number): string => {
    const share = RADIUS / Math.hypot(byX - fromX, byY - fromY);
    return `${fromX + share * (byX - fromX)} ${fromY + share * (byY - fromY)}`;
  };
  return {
    path: `M${rim(x, y)}Q${byX} ${byY} ${rim(toX, toY)}`,
    labelAt: [0.36 * x + 0.48 * byX + 0.16 * toX, 0.36 * y + 0.48 * byY + 0.16 * toY],
  };
}

function GraphPicture({ graph, title }: { graph: Graph; title: string }): JSX.Element {
  const { nodes, edges, arrows } = graph;
  const steps =
    graph.places?.map(([x, y]): Place => [0.75 * x, y]) ?? placesOf(nodes.length, edges);
  const [left, top] = [0, 1].map((axis) => Math.min(...steps.map((step) => step[axis] ?? 0)));
  const places = steps.map(([x, y]): Place => [
    MARGIN + STEP * (x - (left ?? 0)),
    MARGIN + STEP * (y - (top ?? 0)),
  ]);
  const [width, height] = [0, 1].map(
    (axis) => MARGIN + Math.max(...places.map((place) => place[axis] ?? 0)),
  );
  const centre: Place = [(width ?? 0) / 2, (height ?? 0) / 2];
  const pairs = edges.map(({ from, to }) => [from, to].sort().join());
  const curves = edges.map(({ from, to, label }, index) => {
    const nth = pairs.slice(0, index).filter((pair) => pair === pairs[index]).length;
    const [start = centre, end = centre] = [places[from], places[to]];
    return { label, ...(from === to ? loopAt(start, centre, nth) : curveOf(start, end, nth)) };
  });
  return (
    <svg class="graph" role="img" aria-label={title} width={width} height={height}>
      <marker
        id="arrow"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <polygon points="0,0 8,4 0,8" />
      </marker>
      {curves.map(({ path }) => (
        <path d={path} marker-end={arrows ? "url(#arrow)" : undefined} />
      ))}
      {curves.map(({ label, labelAt: [x, y] }) => (
        <text class="weight" x={x} y={y}>
          {label}
        </text>
      ))}
      {places.map(([x, y], index) => (
        <g>
          <circle cx={x} cy={y} r={RADIUS} />
          <text x={x} y={y}>
            {nodes[index]}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Pictures({ pictures }: { pictures: Picture[] }): JSX.Element | null {
  if (pictures.length === 0) return null;
  return (
    <div class="pictures">
      {pictures.map((picture) => (
        <figure tabIndex={0}>
          <figcaption>{picture.title[language]}</figcaption>
          {"grid" in picture ? (
            <GridPicture rows={picture.grid} />
          ) : (
            <GraphPicture graph={picture} title={picture.title[language]} />
          )}
        </figure>
      ))}
    </div>
  );
}
