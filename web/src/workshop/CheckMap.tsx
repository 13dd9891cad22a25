import { signal } from "@preact/signals";
import { CircleCheck, TriangleAlert } from "lucide-preact";
import { asRefusal } from "../api/refused";
import type { Cell, MapCheck, Refusal } from "../api/types";
import { toggled } from "../sheets/codes";
import type { Pattern, Stage } from "../stage";
import { ask, narrow, revision } from "../state";
import { Loading, Notice, Problem } from "../ui";
import { onBoard } from "./selection";
import { checking, editing } from "./state";

type Finding = "reachable" | "ledges" | "obstructions" | "machine_only";

const LEGEND: Record<Finding, { title: string; about: string; pattern: Pattern; colour: string }> = {
  reachable: {
    title: "Heroes can walk here",
    about: "Through any door or teleport tile",
    pattern: "dots",
    colour: "#39e0ff",
  },
  ledges: { title: "Ledges", about: "One stud wide, to shimmy along", pattern: "fill", colour: "#ffd23f" },
  obstructions: {
    title: "Too high to climb",
    about: "5 bricks or more, with no ladder",
    pattern: "cross",
    colour: "#ff3b30",
  },
  machine_only: {
    title: "Machine-only walls",
    about: "2 studs thick",
    pattern: "stripes",
    colour: "#c05bff",
  },
};
const FINDINGS = Object.keys(LEGEND) as Finding[];

const report = signal<MapCheck | Refusal | null>(null);
const switchedOff = signal<readonly Finding[]>([]);

/** The tops of the highest of these pieces on each stud. A floor is thick too, but it is no wall. */
function wallTops(ids: readonly number[]): Cell[] {
  const tops = new Map<string, Cell>();
  for (const { x, y, h, shape } of onBoard(ids)) {
    for (const [east, north, low, width, depth, height] of shape.boxes) {
      for (let stud = 0; height > 1 && stud < width * depth; stud++) {
        const top: Cell = [x + east + (stud % width), y + north + Math.floor(stud / width), h + low + height];
        const key = `${top[0]} ${top[1]}`;
        if (top[2] > (tops.get(key)?.[2] ?? 0)) tops.set(key, top);
      }
    }
  }
  return [...tops.values()];
}

function keepChecked(): (() => void) | undefined {
  revision.value;
  // On a phone the panel has to be closed to see the board.
  if (!checking.value || !(editing.value || narrow.value)) {
    report.value = null;
    return;
  }
  let wanted = true;
  ask({ type: "CheckMap" })
    .catch(asRefusal)
    .then((answer) => {
      if (wanted) report.value = answer;
    });
  return () => {
    wanted = false;
  };
}

function overlays(stage: Stage): void {
  const found = report.value && "reachable" in report.value ? report.value : null;
  for (const finding of FINDINGS) {
    const shown = found && !switchedOff.value.includes(finding);
    const cells = shown && (finding === "machine_only" ? wallTops(found.machine_only) : found[finding]);
    const { pattern, colour } = LEGEND[finding];
    stage.setArea(`check ${finding}`, cells ? { cells, pattern, colour } : null);
  }
}

export const checkLayers = [keepChecked, overlays];

export function CheckMap() {
  const found = report.value;
  if (!found) return <Loading>Walking the map…</Loading>;
  if ("reason" in found) return <Problem>{found.reason}</Problem>;
  return (
    <>
      {found.warnings.map((warning) => (
        <Notice key={warning} tone="orange" icon={TriangleAlert}>
          {warning}
        </Notice>
      ))}
      {found.warnings.length === 0 && (
        <Notice tone="green" icon={CircleCheck}>
          Nothing looks wrong.
        </Notice>
      )}
      <fieldset>
        <legend class="field-label">Show on the board</legend>
        {FINDINGS.map((finding) => {
          const { title, about, pattern, colour } = LEGEND[finding];
          return (
            <label key={finding} class="legend row nowrap">
              <span class={`legend-key ${pattern}`} style={{ "--paint": colour }} />
              <span class="grow">
                <strong>{title}</strong>
                <div class="muted small">{found[finding].length ? about : "None on this map"}</div>
              </span>
              <input
                type="checkbox"
                checked={!switchedOff.value.includes(finding)}
                onChange={() => (switchedOff.value = toggled(switchedOff.value, finding))}
              />
            </label>
          );
        })}
      </fieldset>
      <h3>Bricks to be had</h3>
      <ul class="list">
        {Object.entries(found.bricks).map(([source, count]) => (
          <li key={source} class="row nowrap">
            <span class="grow">{source}</span>
            <strong>{count.toLocaleString()}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}
