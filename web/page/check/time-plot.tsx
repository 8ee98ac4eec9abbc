// A slow program's time against the size of its input, with the limit.
import type { JSX } from "preact";
import { language, text } from "../strings/index.js";
import type { Fault } from "./report.js";

const [WIDTH, HEIGHT] = [340, 210];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 318, 18, 168];

export function TimePlot({ fault: { times, limit } }: { fault: Fault }): JSX.Element | null {
  if (times.length < 2) return null;
  const mostSize = Math.max(...times.map(({ size }) => size));
  const mostSeconds = 1.1 * Math.max(limit, ...times.map(({ seconds }) => seconds));
  const x = (size: number): number => LEFT + ((RIGHT - LEFT) * size) / mostSize;
  const y = (seconds: number): number => BOTTOM - ((BOTTOM - TOP) * seconds) / mostSeconds;
  const rungs = times.map(({ size, seconds, timedOut }) =>
    text.rung(size.toLocaleString(language), `${timedOut ? "> " : ""}${seconds.toFixed(2)}`),
  );
  return (
    <figure class="plot">
      <figcaption>{text.timeBySize}</figcaption>
      <svg role="img" aria-label={text.timeBySize} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <path class="axes" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
        <path class="limit" d={`M${LEFT} ${y(limit)}H${RIGHT}`} />
        <text class="limit" x={LEFT + 6} y={y(limit) - 5}>
          {text.limitLine(limit)}
        </text>
        {[0, limit / 2, limit].map((seconds) => (
          <text text-anchor="end" x={LEFT - 6} y={y(seconds) + 4}>
            {text.seconds(Number(seconds.toPrecision(3)))}
          </text>
        ))}
        {[0, Math.round(mostSize / 2), mostSize].map((size) => (
          <text text-anchor="middle" x={x(size)} y={BOTTOM + 16}>
            {size.toLocaleString(language)}
          </text>
        ))}
        <text text-anchor="middle" x={(LEFT + RIGHT) / 2} y={HEIGHT - 6}>
          {text.inputSize}
        </text>
        <polyline points={times.map(({ size, seconds }) => `${x(size)},${y(seconds)}`).join(" ")} />
        {times.map(({ size, seconds, timedOut }) => (
          <circle class={timedOut ? "stopped" : undefined} cx={x(size)} cy={y(seconds)} r={4} />
        ))}
      </svg>
      <ul class="help">
        {rungs.map((rung) => (
          <li>{rung}</li>
        ))}
      </ul>
    </figure>
  );
}
