/** The light, and the wooden table that the model stands on. */
import {
  Box3,
  DirectionalLight,
  ExtrudeGeometry,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  MirroredRepeatWrapping,
  Shape,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import { painted } from "../materials";
import { MARGIN, Order, UP } from "../space";

const TO_SUN = new Vector3(-0.42, -0.66, 0.76).normalize();
const THICKNESS = 1.6;

export function makeRenderer(): WebGLRenderer {
  return new WebGLRenderer({ antialias: true, alpha: true });
}

export class Lights extends Group {
  readonly sun = new DirectionalLight("#fff3df", 1.9);

  constructor() {
    super();
    const sky = new HemisphereLight("#eaf2ff", "#c9bdb0", 1.75);
    sky.position.copy(UP);
    // From the far side, so that no two faces of a brick have the same shade.
    const fill = new DirectionalLight("#dbe8ff", 0.5);
    fill.position.set(0.9, 0.35, 0.25);
    this.sun.position.copy(TO_SUN);
    this.add(sky, fill, this.sun, this.sun.target);
  }

  castShadowsOver(bounds: Box3): void {
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const { shadow } = this.sun;
    this.sun.castShadow = true;
    this.sun.target.position.copy(center);
    this.sun.position.copy(center).addScaledVector(TO_SUN, radius);
    shadow.mapSize.set(2048, 2048);
    shadow.radius = 2.5;
    shadow.intensity = 0.85;
    shadow.normalBias = radius / 330;
    shadow.bias = -0.0006;
    Object.assign(shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
    Object.assign(shadow.camera, { near: 0, far: 2 * radius });
    shadow.camera.updateProjectionMatrix();
  }
}

function wood(): MeshLambertMaterial {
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
  map.repeat.set(1 / 70, 1 / 36);
  return new MeshLambertMaterial({ map });
}

export class Table extends Mesh {
  /** Its top, which is all that can be pointed at. */
  readonly top = new Box3();

  constructor() {
    super(undefined, [wood(), new MeshLambertMaterial({ color: "#b0814f" })]);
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
