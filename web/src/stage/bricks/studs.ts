/** The scenery's studs: only those uncovered and in view, and simpler the farther off they are. */
import {
  type BufferGeometry,
  Frustum,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  type PerspectiveCamera,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from "three";
import { decal, GLASS_STUD, STUD, softDisc } from "../materials";
import { cellKey, PLATE, UP, Veil } from "../space";
import { regionPaint } from "./batches";
import { CHUNK, type Chunk, type Grid } from "./grid";
import { eachStud, FINE_STUD, PLAIN_STUD } from "./stud";

/** The pixels across one stud's cell from which each form is used. */
const FINE_FROM = 30;
const PLAIN_FROM = 7;
const SHADE_FROM = 3;
const FULL_SIZE = new Vector3(1, 1, 1);

interface Run {
  matrices: number[];
  colours: number[];
}

interface ChunkStuds {
  solid: Run;
  clear: Run;
}

function coveredCells(chunk: Chunk): Set<number> {
  const covered = new Set<number>();
  for (const placed of chunk.pieces) {
    if (!placed.shown || placed.piece.open || regionPaint(placed).clear) continue;
    const { piece } = placed;
    for (const [x, y, h, width, depth] of piece.shape.boxes) {
      for (let east = 0; east < width; east++) {
        for (let north = 0; north < depth; north++) {
          if (h === 0) covered.add(cellKey(piece.x + x + east, piece.y + y + north, piece.h));
        }
      }
    }
  }
  return covered;
}

function findStuds(chunk: Chunk, bare: ReadonlySet<number>): ChunkStuds {
  const found: ChunkStuds = { solid: { matrices: [], colours: [] }, clear: { matrices: [], colours: [] } };
  const covered = coveredCells(chunk);
  const matrix = new Matrix4();
  const turn = new Quaternion();
  for (const placed of chunk.pieces) {
    if (!placed.shown) continue;
    const { colour, clear } = regionPaint(placed);
    const run = clear ? found.clear : found.solid;
    eachStud(placed, (foot, axis) => {
      const x = Math.floor(foot.x - axis.x * 0.1);
      const y = Math.floor(foot.y - axis.y * 0.1);
      if (x < chunk.x || x >= chunk.x + CHUNK || y < chunk.y || y >= chunk.y + CHUNK) return;
      const h = Math.round(foot.z / PLATE);
      const key = cellKey(x, y, h);
      if (axis.z > 0.99 && h > placed.piece.h && (covered.has(key) || bare.has(key))) return;
      run.matrices.push(...matrix.compose(foot, turn.setFromUnitVectors(UP, axis), FULL_SIZE).elements);
      run.colours.push(colour.r, colour.g, colour.b);
    });
  }
  return found;
}

/** All the studs of one form, in one call. */
class Layer {
  private runs: Run[] = [];
  private mesh?: InstancedMesh;

  constructor(
    private group: Group,
    private geometry: BufferGeometry,
    private material: Material,
    private order = 0,
  ) {}

  show(runs: Run[]): void {
    if (runs.length === this.runs.length && runs.every((run, index) => run === this.runs[index])) return;
    this.runs = runs;
    const count = runs.reduce((sum, run) => sum + run.colours.length / 3, 0);
    const matrices = new Float32Array(count * 16);
    const colours = new Float32Array(count * 3);
    let at = 0;
    for (const run of runs) {
      matrices.set(run.matrices, at * 16);
      colours.set(run.colours, at * 3);
      at += run.colours.length / 3;
    }
    this.mesh?.removeFromParent().dispose();
    this.mesh = Object.assign(new InstancedMesh(this.geometry, this.material, 0), {
      count,
      instanceMatrix: new InstancedBufferAttribute(matrices, 16),
      instanceColor: new InstancedBufferAttribute(colours, 3),
      frustumCulled: false,
      receiveShadow: true,
      renderOrder: this.order,
    });
    if (count) this.group.add(this.mesh);
  }
}

export class Studs extends Group {
  private found = new Map<Chunk, ChunkStuds>();
  private bare: ReadonlySet<number> = new Set();
  private fine = new Layer(this, FINE_STUD, STUD);
  private plain = new Layer(this, PLAIN_STUD, STUD);
  private glass = new Layer(this, PLAIN_STUD, GLASS_STUD);
  /** Each stud's own little shadow, which alone stands for it from afar. */
  private shade = new Layer(
    this,
    new PlaneGeometry(0.9, 0.9).translate(0.04, 0.04, 0.012),
    decal({ map: softDisc(0.55), color: "#000", opacity: 0.26 }),
    Veil.shade,
  );

  constructor(private grid: Grid) {
    super();
  }

  forget(chunks: Iterable<Chunk>): void {
    for (const chunk of chunks) this.found.delete(chunk);
  }

  /** Leaves the studs off these cells, which are painted over. */
  setBare(cells: ReadonlySet<number>): void {
    this.bare = cells;
    this.found.clear();
  }

  update(camera: PerspectiveCamera, focalLength: number): void {
    const toScreen = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(toScreen);

    const seen = [...this.grid.chunks.values()]
      .filter((chunk) => chunk.pieces.size && frustum.intersectsBox(chunk.bounds))
      .map((chunk) => ({ chunk, pixels: focalLength / chunk.bounds.distanceToPoint(camera.position) }));
    const between = (least: number, most: number) =>
      seen.filter(({ pixels }) => pixels >= least && pixels <= most).map(({ chunk }) => this.studsOf(chunk));
    this.fine.show(between(FINE_FROM, Infinity).map((studs) => studs.solid));
    this.plain.show(between(PLAIN_FROM, FINE_FROM).map((studs) => studs.solid));
    this.glass.show(between(PLAIN_FROM, Infinity).map((studs) => studs.clear));
    this.shade.show(between(SHADE_FROM, Infinity).map((studs) => studs.solid));
  }

  private studsOf(chunk: Chunk): ChunkStuds {
    const studs = this.found.get(chunk) ?? findStuds(chunk, this.bare);
    this.found.set(chunk, studs);
    return studs;
  }
}
