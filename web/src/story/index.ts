import { Flag } from "lucide-preact";
import type { Feature } from "../shell/plugs";
import { Ending } from "./Ending";
import { Goals } from "./Goals";
import { draftLayer, goalLayer } from "./layers";
import { StoryPanel } from "./StoryPanel";
import { Tale } from "./Tale";
import "./story.css";

export const storyFeature: Feature = {
  panels: [{ id: "story", label: "Story", icon: Flag, roles: ["gm"], Body: StoryPanel }],
  overlays: [Goals, Tale],
  roots: [Ending],
  layers: [goalLayer, draftLayer],
};
