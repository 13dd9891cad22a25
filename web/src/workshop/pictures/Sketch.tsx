/** Small pictures of bricks, drawn as flat shapes so that a palette of them is instant. */

/** In studs east, north and up. Blocks are drawn in order, so the far and the low come first. */
export type Block = readonly [
  x: number,
  y: number,
  z: number,
  width: number,
  depth: number,
  height: number,
  colour: string,
  top?: "smooth",
];

const SLANT = 0.866;
const STUD = { across: 0.36, along: 0.21, height: 0.2 };

/** Seen from the south-west. */
function onPaper(x: number, y: number, z: number): [number, number] {
  return [(x - y) * SLANT, -(x + y) / 2 - z];
}

function outline(...corners: [number, number, number][]): string {
  return corners.map((corner) => onPaper(...corner)).join(" ");
}

function Solid({ block: [x, y, z, width, depth, height, colour, top] }: { block: Block }) {
  const [east, north, up] = [x + width, y + depth, z + height];
  const shade = (share: number, toward: string) => ({
    fill: `color-mix(in srgb, ${colour}, ${toward} ${share}%)`,
  });
  const columns = Math.floor(width);
  const count = top ? 0 : columns * Math.floor(depth);
  const studs = Array.from({ length: count }, (_, index) =>
    onPaper(x + (index % columns) + 0.5, y + Math.floor(index / columns) + 0.5, up),
  );
  return (
    <>
      <polygon
        points={outline([x, y, z], [x, north, z], [x, north, up], [x, y, up])}
        style={shade(10, "#000")}
      />
      <polygon
        points={outline([x, y, z], [east, y, z], [east, y, up], [x, y, up])}
        style={shade(28, "#000")}
      />
      <polygon
        points={outline([x, y, up], [east, y, up], [east, north, up], [x, north, up])}
        style={shade(12, "#fff")}
      />
      {studs.map(([left, down]) => (
        <g key={`${left} ${down}`}>
          <ellipse cx={left} cy={down} rx={STUD.across} ry={STUD.along} style={shade(20, "#000")} />
          <ellipse
            cx={left}
            cy={down - STUD.height}
            rx={STUD.across}
            ry={STUD.along}
            style={shade(34, "#fff")}
          />
        </g>
      ))}
    </>
  );
}

export function Sketch({ blocks }: { blocks: readonly Block[] }) {
  const extremes = blocks.flatMap(([x, y, z, width, depth, height]) => [
    onPaper(x, y, z),
    onPaper(x + width, y, z),
    onPaper(x, y + depth, z),
    onPaper(x + width, y + depth, z + height),
  ]);
  const [across, down] = [extremes.map(([left]) => left), extremes.map(([, top]) => top)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  const frame = [left, top, Math.max(...across) - left, Math.max(...down) - top];
  return (
    <svg class="sketch" viewBox={frame.join(" ")} aria-hidden="true">
      {blocks.map((block) => (
        <Solid key={String(block)} block={block} />
      ))}
    </svg>
  );
}
