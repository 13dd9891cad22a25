import { House } from "lucide-preact";
import type { Feature } from "../shell/plugs";
import { showHome } from "./Home";
import "./home.css";

export const homeFeature: Feature = {
  menu: [{ section: "Campaign", label: "Home", icon: House, roles: ["gm"], run: showHome }],
};
