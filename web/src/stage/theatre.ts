/** The canvas and its frames: what is drawn, from where, and with which floors lifted off. */
import { type Box3, Scene, Vector3 } from "three";
import { hiding } from "./bricks/cutaway";
import type { Placed } from "./bricks/grid";
import { Parts } from "./bricks/parts";
import { Scenery } from "./bricks/scenery";
import { Clock } from "./clock";
import { Sounds } from "./effects/sounds";
import { Cast } from "./figures/cast";
import { Areas } from "./overlays/areas";
import { MARGIN, PLATE, TALL } from "./space";
import type { StageOptions } from "./types";
import { Camera, cornersOf } from "./view/camera";
import { element, Pins } from "./view/pins";
import { makeRenderer, Sun, Table } from "./view/room";
import type { World } from "./world";

export type Level = number | "auto" | "all";

/** How long the view must rest before roofs are looked at again. */
const REST_MILLISECONDS = 150;

export class Theatre implements World {
  readonly renderer = makeRenderer();
  readonly scene = new Scene();
  readonly pins = new Pins();
  readonly sounds = new Sounds();
  readonly table = new Table();
  readonly clock: Clock;
  readonly parts: Parts;
  readonly scenery: Scenery;
  readonly camera: Camera;
  readonly cast = new Cast(this);
  readonly areas = new Areas(this);
  level: Level = "auto";
  private sun = new Sun();
  private root = element("stage");
  private resizing = new ResizeObserver(() => this.resize());
  private shadowsStale = true;
  private cutStale = false;
  private viewMoved = false;
  private resting = 0;

  constructor(
    host: HTMLElement,
    private options: StageOptions,
  ) {
    const canvas = this.renderer.domElement;
    this.clock = new Clock(
      () => this.draw(),
      (busy) => host.setAttribute("data-stage", busy ? "busy" : "still"),
    );
    this.parts = new Parts(options.loadParts);
    this.scenery = new Scenery(this.parts, this.reshadow);
    canvas.tabIndex = 0;
    canvas.addEventListener("webglcontextrestored", this.reshadow);
    this.root.append(canvas, this.pins.layer);
    host.append(this.root);
    this.camera = new Camera(canvas, this.clock);
    this.camera.controls.addEventListener("change", () => this.onViewMoved());
    Object.assign(this.renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.scene.add(this.sun, this.table, this.scenery);
    this.resizing.observe(this.root);
    this.resize();
  }

  /** The table and all that stands on it. */
  get bounds(): Box3 {
    const bounds = this.table.top.clone().union(this.scenery.bounds);
    if (bounds.isEmpty()) bounds.setFromCenterAndSize(new Vector3(), new Vector3(24, 24, 0));
    bounds.max.z = Math.max(bounds.max.z, TALL * PLATE);
    return bounds;
  }

  reshadow = (): void => {
    this.shadowsStale = true;
    this.clock.redraw();
  };

  jolt(): void {
    const translate = ["0 0", "-3px 6px", "4px -4px", "-2px 3px", "1px -1px", "0 0"];
    this.renderer.domElement.animate({ translate }, { duration: 300, easing: "ease-out" });
  }

  /** Something has changed that may hide or uncover the chosen figure. */
  recut(): void {
    this.cutStale = true;
    this.clock.redraw();
  }

  start(work: Promise<unknown>): Promise<void> {
    return this.clock.track(work).then(
      () => {},
      (error) => (this.options.onError ?? reportError)(error),
    );
  }

  frame(seconds?: number): void {
    this.camera.confine(this.bounds);
    // The far corners of the table may fall off the screen; the model may not.
    const ground = this.bounds.expandByVector(new Vector3(-MARGIN, -MARGIN, 0));
    ground.max.z = PLATE;
    const heights = [...this.scenery.grid.chunks.values()].map(({ bounds }) =>
      bounds.clone().intersect(this.scenery.bounds),
    );
    this.camera.frame([ground, ...heights].filter((box) => !box.isEmpty()).flatMap(cornersOf), seconds);
  }

  /** Keeps the whole board in view until someone chooses another. */
  reframe(): void {
    this.camera.confine(this.bounds);
    if (this.camera.framed) this.frame(0);
    this.onViewMoved();
  }

  dispose(): void {
    clearTimeout(this.resting);
    this.clock.stop();
    this.resizing.disconnect();
    this.camera.controls.dispose();
    this.sounds.close();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.root.remove();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!width || !height) return;
    this.camera.size.set(width, height);
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.reframe();
  }

  private onViewMoved(): void {
    this.viewMoved = true;
    this.camera.prepare();
    this.clock.redraw();
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => this.level === "auto" && this.cut(), REST_MILLISECONDS);
  }

  private toLift(): Set<Placed> {
    const { level, scenery } = this;
    const { chosen } = this.cast;
    if (typeof level === "number") {
      return new Set([...scenery.placed.values()].filter(({ piece }) => piece.h >= level));
    }
    return level === "auto" && chosen
      ? hiding(scenery.grid, chosen.position, this.camera.lens.position)
      : new Set();
  }

  private cut(): void {
    this.cutStale = false;
    if (this.scenery.lift(this.toLift())) this.areas.repaint();
  }

  private draw(): void {
    const { camera, renderer } = this;
    camera.prepare();
    if (this.cutStale) this.cut();
    this.cast.prepare();
    if (this.scenery.prepare(camera.lens, camera.focalLength)) this.shadowsStale = true;
    if (this.shadowsStale) this.sun.shineOn(this.bounds);
    renderer.shadowMap.needsUpdate = this.shadowsStale;
    this.shadowsStale = false;
    renderer.render(this.scene, camera.lens);
    this.pins.update(camera);
    if (this.viewMoved) this.options.onView?.();
    this.viewMoved = false;
  }
}
