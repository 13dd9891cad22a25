export const INK = "#15171c";
export const STEEL = "#c3ccd6";
export const IRON = "#4a515c";
export const GOLD = "#f0b428";
export const WOOD = "#7a4a25";
export const BONE = "#f4efdf";
export const LIGHT = "#5fe3ff";
