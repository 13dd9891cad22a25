/** The light, and the wooden table that the model stands on. */
import {
  Box3,
  DirectionalLight,
  ExtrudeGeometry,
  MathUtils,
  Mesh,
  MirroredRepeatWrapping,
  Shape,
  Sphere,
  type Texture,
  WebGLRenderer,
} from "three";
import { painted } from "../materials";
import { plastic, SHADOW_TEXELS, TO_SUN } from "../plastic";
import { MARGIN, Order, UP } from "../space";

const THICKNESS = 1.6;

export function makeRenderer(): WebGLRenderer {
  return new WebGLRenderer({ antialias: true, alpha: true });
}

/** It is only there for its shadows: the plastic has its light built in. */
export class Sun extends DirectionalLight {
  constructor() {
    super();
    this.castShadow = true;
    this.shadow.mapSize.setScalar(SHADOW_TEXELS);
    this.shadow.camera.up.copy(UP);
  }

  shineOn(bounds: Box3): void {
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const { camera } = this.shadow;
    this.target.position.copy(center);
    this.target.updateMatrixWorld();
    this.position.copy(center).addScaledVector(TO_SUN, radius);
    Object.assign(camera, {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
      near: 0,
      far: 2 * radius,
    });
    camera.updateProjectionMatrix();
  }
}

function wood(): Texture {
  const size = 512;
  const map = painted(size, (pen) => {
    const random = MathUtils.seededRandom;
    random(7);
    ["#d9b583", "#d2aa76", "#ddbb8b", "#d5af7c"].forEach((tone, plank) => {
      pen.fillStyle = tone;
      pen.fillRect(0, plank * 128, size, 128);
      pen.fillStyle = "#7d553055";
      pen.fillRect(0, plank * 128, size, plank ? 1.5 : 0.75);
    });
    for (let line = 0; line < 240; line++) {
      const y = random() * size;
      pen.strokeStyle = line % 3 ? "#8a5a2a12" : "#fff2d818";
      pen.lineWidth = 0.6 + random() * 2;
      pen.beginPath();
      pen.moveTo(0, y);
      pen.bezierCurveTo(170, y + random() * 14 - 7, 340, y + random() * 14 - 7, size, y);
      pen.stroke();
    }
  });
  map.wrapS = map.wrapT = MirroredRepeatWrapping;
  return map;
}

export class Table extends Mesh {
  /** Its top, which is all that can be pointed at. */
  readonly top = new Box3();

  constructor() {
    super(undefined, [
      plastic({ grain: wood(), tint: "#f4f4f4", gloss: 0, shadowed: true }),
      plastic({ tint: "#b0814f", gloss: 0 }),
    ]);
    this.receiveShadow = true;
    this.renderOrder = Order.table;
    this.visible = false;
  }

  layUnder(x: number, y: number, width: number, depth: number): void {
    const { min, max } = this.top;
    min.set(x - MARGIN, y - MARGIN, 0);
    max.set(x + width + MARGIN, y + depth + MARGIN, 0);
    const quarter = Math.PI / 2;
    const outline = new Shape()
      .absarc(max.x - 1, max.y - 1, 1.5, 0, quarter)
      .absarc(min.x + 1, max.y - 1, 1.5, quarter, 2 * quarter)
      .absarc(min.x + 1, min.y + 1, 1.5, 2 * quarter, 3 * quarter)
      .absarc(max.x - 1, min.y + 1, 1.5, 3 * quarter, 4 * quarter);
    const bevel = { bevelSize: 0.3, bevelThickness: 0.3, bevelSegments: 2 };
    this.geometry.dispose();
    this.geometry = new ExtrudeGeometry(outline, { depth: THICKNESS, curveSegments: 4, ...bevel });
    this.position.z = -THICKNESS - bevel.bevelThickness - 0.01;
    this.visible = true;
  }
}
