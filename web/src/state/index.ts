export { ask, online } from "../api/connection";
export { download, http } from "../api/http";
export { loadParts, unpack } from "../api/pieces";
export { send, showRefusal } from "./commands";
export { endTool, narrow, openPanel, panel, reducedMotion, stage, startTool, tool } from "./screen";
export { type Aim, actor, actorId, aim, aimAt, effort, select } from "./selection";
export * from "./table";
export { useAsk, useLoad } from "./useAsk";
