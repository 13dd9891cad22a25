/** What a figure wears on its head, which is 0.6 in radius and runs from 0 to 1.1. */
import { TorusGeometry } from "three";
import { ball, block, type Kit, rod, turned } from "../kit";
import type { Colour, Headgear } from "../types";
import { BONE, GOLD, INK, STEEL } from "./colours";

/** Covers the head from the brow up. */
function dome(radius: number, top: number, brow = 0.86) {
  const rise = top - brow;
  return turned([
    [0.5, brow],
    [radius, brow],
    [radius, brow + rise * 0.3],
    [radius * 0.85, brow + rise * 0.68],
    [radius * 0.5, brow + rise * 0.93],
    [0, top],
  ]);
}

/** Hangs round the back of the head from the brow down, and leaves `gap` open for the face. */
function curtain(radius: number, bottom: number, gap: number, flare = 0) {
  return turned(
    [
      [0.45, bottom],
      [radius + flare, bottom],
      [radius, bottom + 0.2],
      [radius, 0.9],
      [0.45, 0.9],
      [0.45, bottom],
    ],
    gap,
  );
}

const brim = (radius: number) => rod(radius, 0.08, radius - 0.03, 20);

export const HEADGEAR: Record<Headgear, (kit: Kit, colour: Colour, skin: Colour) => void> = {
  none(kit, _, skin) {
    kit.add(skin, rod(0.3, 0.2, 0.3, 16), 0, 0, 1.1);
  },
  hair(kit, colour) {
    kit.add(colour, dome(0.69, 1.42, 0.9)).add(colour, curtain(0.69, 0.3, 2.7));
    kit.add(colour, ball(0.3).scale(1.45, 0.8, 0.62).rotateY(-0.3), -0.2, 0.47, 1.03);
    kit.add(colour, ball(0.24).scale(1.1, 0.8, 0.7).rotateY(0.5), 0.36, 0.44, 1);
  },
  cap(kit, colour) {
    kit.add(colour, dome(0.66, 1.4)).add(colour, brim(0.52).rotateX(0.1), 0, 0.55, 0.88);
    kit.add(BONE, ball(0.12).scale(1, 0.4, 1), 0, 0.62, 1.1).add(colour, ball(0.08), 0, 0, 1.41);
  },
  helmet(kit, colour) {
    kit.add(colour, dome(0.71, 1.5)).add(colour, curtain(0.7, 0.05, 2.1, 0.14));
    kit.add(colour, block(0.13, 0.1, 0.5, 0.04), 0, 0.68, 0.74);
    kit.add(
      colour,
      new TorusGeometry(0.62, 0.07, 6, 10, Math.PI).rotateX(Math.PI / 2).rotateZ(Math.PI / 2),
      0,
      0,
      0.9,
    );
  },
  space(kit, colour) {
    kit.add(colour, dome(0.8, 1.5, 0.88)).add(colour, curtain(0.8, 0, 1.9));
    kit.add(colour, new TorusGeometry(0.64, 0.15, 8, 18), 0, 0, 0.02);
    kit.add(GOLD, new TorusGeometry(0.74, 0.1, 6, 10, 2.2).rotateZ(Math.PI / 2 - 1.1), 0, 0, 0.98);
    for (const side of [-1, 1]) {
      kit.add(STEEL, ball(0.2).scale(0.5, 1, 1), side * 0.8, 0, 0.6);
      kit
        .add(colour, rod(0.27, 1.05), side * 0.3, -0.76, -1.4)
        .add(colour, ball(0.27), side * 0.3, -0.76, -0.35);
    }
  },
  hood(kit, colour) {
    kit.add(colour, dome(0.76, 1.48, 0.9)).add(colour, curtain(0.76, -0.1, 1.9, 0.16));
    kit.add(colour, rod(0.45, 0.8, 0.03).rotateX(1.15), 0, -0.3, 1);
    kit.add(colour, block(1.7, 0.1, 2.5, 0.04).rotateX(-0.12), 0, -0.66, -1.3);
  },
  crown(kit, colour) {
    kit.add(colour, dome(0.58, 1.35)).add(GOLD, rod(0.65, 0.28, 0.7, 18), 0, 0, 0.88);
    for (let point = 0; point < 6; point++) {
      const about = (point * Math.PI) / 3;
      kit.add(GOLD, rod(0.19, 0.42, 0.02, 5).translate(0, 0.55, 1.14).rotateZ(about));
      kit.add(GOLD, ball(0.07).translate(0, 0.55, 1.58).rotateZ(about));
    }
    kit.add("#e0213a", ball(0.1), 0, 0.67, 1.03);
  },
  wizard(kit, colour) {
    kit.add(colour, brim(1.05), 0, 0, 0.9).add(colour, rod(0.64, 1, 0.26, 16), 0, 0, 0.95);
    kit.add(colour, rod(0.27, 0.7, 0.02, 16).rotateX(0.45), 0, 0, 1.84);
    kit.add(GOLD, rod(0.65, 0.14, 0.6, 16), 0, 0, 0.99);
  },
  hat(kit, colour) {
    kit
      .add(colour, brim(1.08).scale(0.92, 1, 1), 0, 0, 0.9)
      .add(colour, rod(0.63, 0.6, 0.52, 16), 0, 0, 0.95);
    kit.add(INK, rod(0.65, 0.15, 0.62, 16), 0, 0, 0.98);
  },
  horns(kit, colour) {
    kit.add(colour, dome(0.68, 1.45)).add(GOLD, new TorusGeometry(0.66, 0.07, 6, 18), 0, 0, 0.9);
    for (const side of [-1, 1]) {
      kit.add(BONE, rod(0.19, 0.5, 0.15).rotateY(side * 1.15), side * 0.52, 0, 1.08);
      kit.add(BONE, rod(0.16, 0.6, 0.01).rotateY(side * 0.12), side * 0.94, 0, 1.22);
    }
  },
};
