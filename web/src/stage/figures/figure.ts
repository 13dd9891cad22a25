/** A figure on the board. */
import { GreaterDepth, Mesh, MeshBasicMaterial, PlaneGeometry, RingGeometry, type Vector3 } from "three";
import { discard } from "../kit";
import { decal, PHANTOM, softDisc } from "../materials";
import { paint } from "../palette";
import { betweenFeet, Order, PLATE, STUD_HEIGHT, TALL, Veil } from "../space";
import type { Figure, Gait, Pose } from "../types";
import type { World } from "../world";
import { Actor } from "./actor";
import { HIP, Puppet } from "./puppet";

const BLOB = decal({ map: softDisc(0.3), color: "#000", opacity: 0.5 });
const HALO = decal({ color: "#fff" });
/** Where each limb lies, and how it is turned, when a figure is knocked apart. */
const SCATTERED = [
  [0.2, 2.6, 0.6, Math.PI / 2, 0],
  [1.3, 1.1, 0.25, 0.2, 2.6],
  [-1.5, -0.9, 0.6, Math.PI / 2, 2.2],
  [0.9, -1.2, 0.6, Math.PI / 2, 0.7],
  [-1.4, 0.9, 0.5, 0.4, 1.9],
  [-0.3, -1.5, 0.5, 0.4, -1.2],
];

export class FigureActor extends Actor<Figure> {
  puppet?: Puppet;
  private ring = new Mesh(new RingGeometry(1.22, 1.5, 32), decal({}));
  private halo = new Mesh(new RingGeometry(1.5, 1.78, 32), HALO);
  private blob = new Mesh(new PlaneGeometry(3.4, 2.6), BLOB);
  /** Drawn only where scenery is in front of it. */
  private throughWalls = new MeshBasicMaterial({ depthFunc: GreaterDepth, depthWrite: false });
  private costume = "";

  constructor(world: World) {
    super(world);
    for (const mark of [this.ring, this.halo, this.blob]) {
      mark.position.z = STUD_HEIGHT + 0.04;
      mark.renderOrder = mark === this.blob ? Veil.area : Veil.mark;
      this.add(mark);
    }
    this.mark(false, false);
  }

  spot(pose: Pose): Vector3 {
    return betweenFeet(pose);
  }

  override mark(selected: boolean, current: boolean): void {
    super.mark(selected, current);
    this.ring.visible = this.body.visible && !this.state?.aboard && this.state?.posture !== "apart";
    this.blob.visible = this.ring.visible;
    this.halo.visible = selected && this.ring.visible;
    this.throughWalls.visible = selected || current;
  }

  override leave(): void {
    super.leave();
    this.ring.material.dispose();
    this.throughWalls.dispose();
  }

  stride(gait?: Gait, stride = 0): void {
    const { puppet } = this;
    const posture = this.state?.posture;
    if (!puppet || posture === "apart") return;
    const swing = Math.sin((stride * Math.PI) / 1.5);
    puppet.position.set(0, 0, 0);
    puppet.rotation.set(0, 0, 0);
    if (posture === "lying") {
      puppet.position.set(0, 2.2, 0.65);
      puppet.rotation.x = Math.PI / 2;
      puppet.swing([0.25, 0.05], [0.2 + swing, 2.6]);
    } else if (posture === "seated" || this.state?.aboard) {
      puppet.position.z = 0.45 - HIP;
      puppet.swing([Math.PI / 2, Math.PI / 2], [0.6, 0.6]);
    } else if (gait === "climb") {
      puppet.swing([0.5 + swing / 2, 0.5 - swing / 2], [2.1 - swing / 2, 2.1 + swing / 2]);
    } else if (gait === "shimmy") {
      puppet.rotation.y = swing * 0.07;
      puppet.swing([0, 0], [1.5, 1.5]);
    } else if (gait === "fall") {
      puppet.rotation.x = 0.25;
      puppet.swing([swing, -swing], [2.7 + swing / 3, 2.7 - swing / 3]);
    } else if (gait === "fly" || gait === "leap" || posture === "flying") {
      puppet.rotation.x = gait ? -0.35 : -0.1;
      puppet.swing([-0.35, 0.2], [gait ? 2.6 : 0.3, -0.3]);
    } else {
      puppet.position.z = Math.abs(swing) * 0.14;
      puppet.swing([swing * 0.7, -swing * 0.7], [-swing * 0.6, swing * 0.6]);
    }
  }

  /** Lets the limbs drop where they will lie, by a share of the way. */
  scatter(share: number): void {
    this.puppet?.limbs.forEach((limb, index) => {
      const [x, y, z, pitch, yaw] = SCATTERED[index];
      limb.userData.joint ??= limb.position.clone();
      limb.position.set(x, y, z).lerp(limb.userData.joint, 1 - share);
      limb.position.z += Math.sin(share * Math.PI) * (1.5 + (index % 3));
      limb.rotation.set(pitch * share, 0, yaw * share, "ZXY");
    });
  }

  protected dress(figure: Figure, before?: Figure): void {
    const apart = figure.posture === "apart";
    const low = apart || figure.posture === "lying";
    const side = paint(figure.ring).colour;
    this.ring.material.color.copy(side);
    this.throughWalls.color.copy(side).lerp(HALO.color, 0.25);
    this.tag.style.setProperty("--side", side.getStyle());
    this.tag.classList.toggle("ghostly", Boolean(figure.ghostly));

    this.bounds.max.set(1.2, low ? 2.2 : 0.9, low ? 1.4 : TALL * PLATE + (figure.aboard ? -0.7 : 0.3));
    this.bounds.min.set(-1.2, -this.bounds.max.y, 0);
    // The colours are part of it because they may arrive after the figure.
    const costume = JSON.stringify([figure.look, figure.ghostly, apart, paint(figure.look.torso)]);
    if (costume !== this.costume) {
      this.costume = costume;
      this.makePuppet(figure);
      if (apart && before && before.posture !== "apart" && this.body.visible) {
        this.world.sounds.play("clatter");
        this.world.clock.animate(0.6, (share) => this.state?.posture === "apart" && this.scatter(share));
      } else if (apart) this.scatter(1);
    }
    this.body.visible = true;
    if (!this.travelling) this.stride();
  }

  private makePuppet({ look, ghostly }: Figure): void {
    discard(this.puppet);
    this.puppet = new Puppet(look, ghostly ? PHANTOM : undefined);
    for (const limb of this.puppet.limbs) {
      limb.add(Object.assign(new Mesh(limb.geometry, this.throughWalls), { renderOrder: Order.silhouette }));
    }
    this.body.add(this.puppet);
  }
}
