import type { Feature } from "../shell/plugs";
import { performWith } from "../state/updates";
import { performer } from "./cues";
import { layers } from "./layers";
import { spellLayer } from "./spells";

performWith(performer);

export const boardFeature: Feature = { layers: [...layers, spellLayer] };
