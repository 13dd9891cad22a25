import { Bot } from "lucide-preact";
import type { Feature } from "../shell/plugs";
import { BotsPanel, BotsWaiting, PlayForMe } from "./BotsPanel";
import { fallsLayer } from "./trial";
import "./bots.css";

export const botsFeature: Feature = {
  panels: [{ id: "bots", label: "Bots", icon: Bot, roles: ["gm"], Body: BotsPanel }],
  overlays: [BotsWaiting],
  turnButtons: [PlayForMe],
  layers: [fallsLayer],
};
