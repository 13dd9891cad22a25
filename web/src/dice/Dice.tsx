import type { Throw } from "../api/types";
import { type Face, facesOf, inWords } from "./faces";
import "./dice.css";

/** With each number in front: the others, in the order top, right, bottom, left and back. */
const AROUND = [
  [2, 3, 5, 4, 6],
  [3, 1, 4, 6, 5],
  [1, 2, 6, 5, 4],
  [2, 1, 5, 6, 3],
  [1, 3, 6, 4, 2],
  [3, 2, 4, 5, 1],
];

export function Dice({ thrown, tumbling }: { thrown: Throw; tumbling?: boolean }) {
  if (thrown.wild.length === 0) return null;
  return (
    <span class={`dice ${tumbling ? "tumbling" : ""}`} role="img" aria-label={inWords(thrown)}>
      {facesOf(thrown).map((face, index) => (
        <Die key={index} face={face} index={index} solid={tumbling} />
      ))}
    </span>
  );
}

function Die({ face, index, solid }: { face: Face; index: number; solid?: boolean }) {
  const sides = solid ? [face.value, ...AROUND[face.value - 1]] : [face.value];
  // Each die spins its own way, and always the same way.
  const style = {
    "--after": face.after,
    "--spin": `${360 + ((index * 137) % 300)}deg`,
    "--lean": index % 2 ? 1 : -1,
  };
  return (
    <span
      class={`die ${face.kind} ${face.explodes ? "explodes" : ""} ${face.dropped ? "dropped" : ""}`}
      style={style}
    >
      <span class="cube">
        {sides.map((pips) => (
          <span key={pips} class="side" data-pips={pips} />
        ))}
      </span>
    </span>
  );
}
