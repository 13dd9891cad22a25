import { useEffect, useRef } from "preact/hooks";
import { aim } from "../state";
import { overlaysHeight } from "../state/screen";
import { Each } from "./Guarded";
import { plugged } from "./plugs";

/** The features' cards over the board. They are measured, so that the camera can look past them. */
export function Overlays() {
  const cards = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // They fold up for a target's card, and the board must not slide between a finger's two taps.
      if (!aim.peek()) overlaysHeight.value = contentRect.height;
    });
    if (cards.current) observer.observe(cards.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={cards} class="overlay-cards">
      <Each of={plugged("overlays")} />
    </div>
  );
}
