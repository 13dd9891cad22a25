import type { Figure } from "../api/types";
import type { Option } from "../ui";

export const TEMPERAMENTS: Option<Figure["temperament"]>[] = [
  ["brute", "Brute: charges in"],
  ["shooter", "Shooter: takes cover"],
  ["guard", "Guard: holds its post"],
  ["builder", "Builder: makes a weapon"],
  ["coward", "Coward: keeps away"],
];
