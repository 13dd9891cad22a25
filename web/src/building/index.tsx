import { Blocks } from "lucide-preact";
import type { Feature, TargetProps } from "../shell/plugs";
import { figureById, view } from "../state";
import { keepInHand, wallOdds } from "./aiming";
import { BuildPanel } from "./BuildPanel";
import { DeviceSwitcher, WaitingInvention } from "./overlays";
import { AbandonButton, SiteDetails } from "./SiteDetails";
import { StockButton } from "./Stock";
import { smoke, targets, things } from "./things";
import "./building.css";

function SiteRow({ actor, aim: { target } }: TargetProps) {
  const site = typeof target === "string" && view.value.sites[target];
  if (!site) return null;
  return (
    <>
      <SiteDetails site={site} />
      {actor?.side === site.side && (
        <div class="row end">
          <AbandonButton site={site} by={actor} />
        </div>
      )}
    </>
  );
}

function OperatorRow({ aim: { target } }: TargetProps) {
  const figure = typeof target === "string" ? figureById(target) : undefined;
  if (!figure?.device || figure.out) return null;
  const operator = figureById(figure.device.operator);
  return (
    <p class="muted small">
      {operator ? `It moves and acts on ${operator.name}'s turn.` : "It needs someone at the controls."}
    </p>
  );
}

export const buildingFeature: Feature = {
  panels: [{ id: "build", label: "Build", icon: Blocks, Body: BuildPanel }],
  header: [StockButton],
  overlays: [DeviceSwitcher, WaitingInvention],
  targetRows: [SiteRow, OperatorRow],
  layers: [smoke, wallOdds],
  things: [things],
  targets: [targets],
  offerHandlers: [keepInHand],
};
