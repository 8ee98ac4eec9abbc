// Where the nodes of a small graph go, in steps of one node's room.
import type { Edge } from "./report.js";

export type Place = [x: number, y: number];

function inCircle(count: number): Place[] {
  const radius = Math.max(count / 3.5, 1.9);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [radius * (1 + Math.sin(angle)), radius * (1 - Math.cos(angle))];
  });
}

/** Each tree hangs from its first node. Nothing if the edges close a cycle. */
function asForest(count: number, edges: Edge[]): Place[] | undefined {
  const places = new Map<number, Place>();
  let [leaves, branches] = [0, 0];
  function hang(node: number, depth: number): number {
    const place: Place = [0, depth];
    places.set(node, place);
    const below: number[] = [];
    for (const { from, to } of edges) {
      const other = from === node ? to : to === node ? from : node;
      if (!places.has(other)) below.push(hang(other, depth + 1));
    }
    branches += below.length;
    const [first, last = first] = [below[0], below.at(-1)];
    return (place[0] =
      first === undefined || last === undefined ? 1.2 * leaves++ : (first + last) / 2);
  }
  for (let node = 0; node < count; node++) if (!places.has(node)) hang(node, 0);
  if (branches < edges.length) return undefined;
  return [...places].sort(([a], [b]) => a - b).map(([, [x, y]]) => [x, 1.3 * y]);
}

export function placesOf(count: number, edges: Edge[]): Place[] {
  return asForest(count, edges) ?? inCircle(count);
}
