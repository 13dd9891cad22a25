import { Clapperboard, FileDown, FileUp, PencilRuler, Printer } from "lucide-preact";
import type { Feature } from "../shell/plugs";
import { hasBoard } from "../state";
import { DropZone } from "./files/DropZone";
import { exportBoard, exportScenario } from "./files/exporting";
import { chooseAndOffer } from "./files/importing";
import { showPrint } from "./files/Print";
import { EditorKeys } from "./keys";
import { layers } from "./layers";
import { MapPanel } from "./MapPanel";
import { BackstageNote } from "./scenes/backstage";
import { ScenesPanel } from "./scenes/ScenesPanel";
import { MAP_PANEL, mayEdit, preparing } from "./state";
import "./editor.css";
import "./dialogs.css";

const OF_THE_GM = { section: "Campaign", roles: ["gm"] } as const;

export const workshopFeature: Feature = {
  panels: [
    { id: MAP_PANEL, label: "Map", icon: PencilRuler, when: () => mayEdit.value, Body: MapPanel, bare: true },
    { id: "scenes", label: "Scenes", icon: Clapperboard, when: () => preparing.value, Body: ScenesPanel },
  ],
  menu: [
    { ...OF_THE_GM, label: "Open a file", icon: FileUp, run: chooseAndOffer },
    { ...OF_THE_GM, label: "Export the scenario", icon: FileDown, run: exportScenario },
    { ...OF_THE_GM, label: "Export as LDraw", icon: FileDown, when: () => hasBoard.value, run: exportBoard },
    { section: "Campaign", label: "Print", icon: Printer, run: showPrint },
  ],
  overlays: [BackstageNote],
  roots: [DropZone, EditorKeys],
  layers,
};
