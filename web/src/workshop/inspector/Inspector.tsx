import { X } from "lucide-preact";
import { view } from "../../state";
import { IconButton } from "../../ui";
import { type Selected, selected } from "../state";
import { Actions } from "./Actions";
import { FigureSettings } from "./FigureSettings";
import { FixtureSettings } from "./FixtureSettings";
import { HazardSettings } from "./HazardSettings";
import { PieceSettings } from "./PieceSettings";

/** The settings of whatever is selected. */
export function Inspector({ chosen }: { chosen: Selected }) {
  const { fixtures, hazards, figures } = view.value;
  return (
    <section key={"id" in chosen ? chosen.id : chosen.kind} class="map-drawer stack" aria-label="Selected">
      <IconButton
        class="drawer-close"
        kind="quiet"
        icon={X}
        label="Select nothing"
        onClick={() => (selected.value = null)}
      />
      {chosen.kind === "pieces" && <PieceSettings ids={[...chosen.ids]} />}
      {chosen.kind === "fixture" && <FixtureSettings fixture={fixtures[chosen.id]} />}
      {chosen.kind === "hazard" && <HazardSettings hazard={hazards[chosen.id]} />}
      {chosen.kind === "figure" && <FigureSettings figure={figures[chosen.id]} />}
      {chosen.kind === "start" && (
        <>
          <h3>Starting spot</h3>
          <Actions />
          <p class="muted small">A hero arrives here when the party comes to this scene.</p>
        </>
      )}
    </section>
  );
}
