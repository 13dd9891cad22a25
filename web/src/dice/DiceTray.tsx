import { Dice } from "./Dice";
import { explosions, onShow } from "./throws";

/** The log says the same, so screen readers skip this. */
export function DiceTray() {
  if (!onShow.value) return null;
  const { key, lines } = onShow.value;
  return (
    <div key={key} class="dice-tray" aria-hidden="true">
      {lines.map((line, index) => {
        const [what, total] = line.text.split(/: (?=[^:]*$)/);
        return (
          <div key={index} class="tray-roll" style={{ "--after": explosions(line) }}>
            <p class="clip small">
              <strong>{line.speaker}</strong> {what}
            </p>
            {line.throw && <Dice thrown={line.throw} tumbling />}
            <strong class="tray-total">{total}</strong>
          </div>
        );
      })}
    </div>
  );
}
