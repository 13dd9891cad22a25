import type { FallSpot, Report } from "../api/types";
import { HEROES, pieces } from "../state";
import { Notice, type Tone } from "../ui";

const percent = (share: number) => `${Math.round(100 * share)}%`;
const toneOf = (side: string): Tone => (side === HEROES ? "blue" : "red");
const MARGIN = 3;
const MOST_LABELS = 12;

export function Charts({ report }: { report: Report }) {
  const { wins, margins, stalemates, down, falls, runs } = report;
  return (
    <div class="stack charts">
      <div role="status">
        <Notice>
          <strong>{report.verdict}</strong>
        </Notice>
      </div>
      <table aria-label="Wins">
        <caption>Wins in {runs.toLocaleString("en")} fights</caption>
        <tbody>
          {Object.entries(wins).map(([side, share]) => (
            <Bar key={side} name={side} tone={toneOf(side)} share={share} margin={margins[side]} />
          ))}
          {stalemates > 0 && <Bar name="stalemate" tone="grey" share={stalemates} />}
        </tbody>
      </table>
      <Rounds report={report} />
      <table aria-label="Who goes down">
        <caption>Who goes down</caption>
        <tbody>
          {Object.entries(down).map(([id, { name, side, share }]) => (
            <Bar key={id} name={name} tone={toneOf(side)} share={share} />
          ))}
        </tbody>
      </table>
      {falls.length > 0 && <FallMap falls={falls} />}
    </div>
  );
}

function Bar({ name, tone, share, margin }: { name: string; tone: Tone; share: number; margin?: number }) {
  return (
    <tr data-tone={tone}>
      <th scope="row" class="clip">
        {name}
      </th>
      <td class="bar">
        <span style={{ width: percent(share) }} />
      </td>
      <td>
        {percent(share)}
        {margin !== undefined && <span class="muted"> ±{Math.ceil(100 * margin)}</span>}
      </td>
    </tr>
  );
}

function Rounds({ report: { rounds, mean_rounds, runs } }: { report: Report }) {
  const longest = Math.max(...Object.keys(rounds).map(Number));
  const commonest = Math.max(...Object.values(rounds));
  const every = Math.ceil(longest / MOST_LABELS);
  return (
    <figure>
      <figcaption>{mean_rounds.toFixed(1)} rounds on average</figcaption>
      <div class="columns" role="img" aria-label={`Fights took up to ${longest} rounds`}>
        {Array.from({ length: longest }, (_, index) => {
          const count = rounds[index + 1] ?? 0;
          return (
            <div key={index} title={`${index + 1} rounds: ${percent(count / runs)}`}>
              <span style={{ height: `${(4 * count) / commonest}rem` }} />
              <small>{(index + 1) % every === 0 ? index + 1 : "\u00a0"}</small>
            </div>
          );
        })}
      </div>
    </figure>
  );
}

/** From above, with whatever stands at the height of the fight. */
function FallMap({ falls }: { falls: readonly FallSpot[] }) {
  const [xs, ys] = [0, 1].map((axis) => falls.map(({ at }) => at[axis]));
  const [west, south] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [east, north] = [Math.max(...xs) + MARGIN + 1, Math.max(...ys) + MARGIN + 1];
  const worst = falls.reduce((one, other) => (other.count > one.count ? other : one));
  const knee = worst.at[2] + 2;
  let walls = "";
  for (const piece of pieces.value.values()) {
    for (const [dx, dy, dh, width, depth, height] of piece.shape.boxes) {
      const [x, y, h] = [piece.x + dx, piece.y + dy, piece.h + dh];
      if (h <= knee && knee < h + height) walls += `M${x} ${-y}h${width}v${-depth}h${-width}z`;
    }
  }
  return (
    <figure>
      <figcaption>Where they fall</figcaption>
      <svg
        class="fall-map"
        viewBox={`${west} ${-north} ${east - west} ${north - south}`}
        role="img"
        aria-label={`A map of falls, which are commonest at ${worst.at[0]}, ${worst.at[1]}`}
      >
        <path d={walls} />
        {falls.map(({ at: [x, y, h], side, count }) => (
          <circle
            key={`${x} ${y} ${h} ${side}`}
            data-tone={toneOf(side)}
            cx={x + 0.5}
            cy={-y - 0.5}
            r={0.15 + 1.1 * Math.sqrt(count / worst.count)}
          />
        ))}
      </svg>
      <p class="muted small">Heroes are blue and foes red; bigger is more often. North is up.</p>
    </figure>
  );
}
