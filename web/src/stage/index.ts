import "./stage.css";

export { loadColours, picture, portrait } from "./pictures";
export { Stage } from "./stage";
export type { Level } from "./theatre";
export type * from "./types";
