import { MessageSquareText } from "lucide-preact";
import type { Feature } from "../shell/plugs";
import { LogPanel } from "./LogPanel";

export const logFeature: Feature = {
  panels: [{ id: "log", label: "Log", icon: MessageSquareText, Body: LogPanel, bare: true }],
};
