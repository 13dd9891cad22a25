/** What a figure holds, about its fist, with z up and y ahead. `glow` is drawn unshaded. */
import { TorusGeometry } from "three";
import { ball, block, box, type Kit, rod } from "../kit";
import type { Colour, Held } from "../types";
import { BONE, GOLD, INK, IRON, LIGHT, STEEL, WOOD } from "./colours";

const forward = (radius: number, length: number, tip = radius) =>
  rod(radius, length, tip, 16).rotateX(-Math.PI / 2);

export const HELD: Record<Held, (kit: Kit, glow: Kit, livery: Colour) => void> = {
  none() {},
  blaster(kit, glow) {
    kit.add(INK, rod(0.11, 0.6), 0, 0, -0.3).add(IRON, block(0.3, 0.9, 0.36), 0, 0.15, 0.42);
    kit.add(INK, forward(0.1, 0.6), 0, 0.55, 0.44).add(STEEL, forward(0.16, 0.12), 0, 0.8, 0.44);
    glow.add("#ff6a2b", forward(0.13, 0.14), 0, 1.12, 0.44);
  },
  wrench(kit) {
    kit.add(STEEL, block(0.16, 0.22, 1.5), 0, 0, 0.35);
    kit.add(STEEL, new TorusGeometry(0.27, 0.13, 6, 10, 4.6).rotateZ(2.41).rotateX(Math.PI / 2), 0, 0, 1.35);
  },
  sabre(kit, glow) {
    kit.add(STEEL, rod(0.13, 0.8), 0, 0, -0.35).add(INK, rod(0.16, 0.1), 0, 0, 0.36);
    glow.add(LIGHT, rod(0.11, 2.5), 0, 0, 0.45).add(LIGHT, ball(0.11), 0, 0, 2.95);
  },
  sword(kit) {
    kit.add(WOOD, rod(0.1, 0.7), 0, 0, -0.35).add(GOLD, ball(0.15), 0, 0, -0.4);
    kit.add(GOLD, block(0.85, 0.18, 0.15), 0, 0, 0.35);
    kit.add(STEEL, rod(0.2, 1.7, 0.18, 4).scale(1, 0.4, 1), 0, 0, 0.4);
    kit.add(STEEL, rod(0.18, 0.4, 0, 4).scale(1, 0.4, 1), 0, 0, 2.1);
  },
  spear(kit) {
    kit.add(WOOD, rod(0.09, 4.2), 0, 0, -1.6).add(STEEL, rod(0.24, 0.8, 0, 4).scale(1, 0.45, 1), 0, 0, 2.6);
  },
  bow(kit) {
    const limb = new TorusGeometry(1.7, 0.09, 6, 12, 1.8).rotateZ(Math.PI / 2 - 0.9).rotateY(Math.PI / 2);
    kit.add(WOOD, limb, 0, -1.7, 0).add(BONE, box(0.04, 0.04, 2.65), 0, -0.64, 0);
  },
  staff(kit, glow) {
    kit.add(WOOD, rod(0.09, 4, 0.12), 0, 0, -1.6).add(GOLD, rod(0.1, 0.3, 0.24), 0, 0, 2.3);
    glow.add("#c58cff", ball(0.3), 0, 0, 2.8);
  },
  shield(kit, _, livery) {
    kit.add(livery, forward(0.85, 0.14, 0.8), 0, 0.22, 0).add(GOLD, ball(0.24).scale(1, 0.6, 1), 0, 0.38, 0);
    kit.add(STEEL, new TorusGeometry(0.84, 0.08, 6, 18).rotateX(Math.PI / 2), 0, 0.3, 0);
  },
  torch(kit, glow) {
    kit.add(WOOD, rod(0.09, 1.3), 0, 0, -0.4).add(IRON, rod(0.12, 0.3, 0.25), 0, 0, 0.8);
    glow.add("#ffc93c", ball(0.26), 0, 0, 1.25).add("#ff7b1c", rod(0.25, 0.7, 0), 0, 0, 1.3);
  },
};
