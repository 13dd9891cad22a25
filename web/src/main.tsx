import "./ui";
import { render } from "preact";
import { boardFeature } from "./board";
import { botsFeature } from "./bots";
import { buildingFeature } from "./building";
import { homeFeature } from "./home";
import { logFeature } from "./log";
import { menuFeature } from "./menu";
import { sheetsFeature } from "./sheets";
import { App } from "./shell/App";
import { install } from "./shell/plugs";
import { begin } from "./state/session";
import { storyFeature } from "./story";
import { workshopFeature } from "./workshop";

// Panels and menu entries appear in this order.
install(
  boardFeature,
  menuFeature,
  logFeature,
  sheetsFeature,
  buildingFeature,
  storyFeature,
  botsFeature,
  homeFeature,
  workshopFeature,
);

begin();
render(<App />, document.getElementById("app") as HTMLElement);
