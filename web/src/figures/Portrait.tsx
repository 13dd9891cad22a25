import { signal } from "@preact/signals";
import { Cog } from "lucide-preact";
import { loadParts, unpack } from "../api/pieces";
import type { Device, FigureView, Look, PackedPieces } from "../api/types";
import { loadColours, picture, portrait } from "../stage";
import { useLoad } from "../state/useAsk";
import { sideColour } from "./sides";
import "./figures.css";

type Size = "small" | "medium" | "large" | "full";

const coloursKnown = signal(false);
let coloursAsked = false;

/** Portraits are painted in LDraw's colours, which come from the server. */
async function fetchColours(): Promise<void> {
  coloursAsked = true;
  try {
    await loadColours(loadParts);
    coloursKnown.value = true;
  } catch {
    // The next portrait tries again.
    coloursAsked = false;
  }
}

function drawn(look: Look, full: boolean): string | undefined {
  if (!coloursAsked) fetchColours();
  if (!coloursKnown.value) return undefined;
  try {
    return portrait(look, { size: full ? 256 : 128, full });
  } catch {
    // Without WebGL the frame stays empty, and the name beside it must do.
    return undefined;
  }
}

/** A head and shoulders, or at size `full` the whole figure. */
export function LookPortrait({ look, size = "medium", ring }: { look: Look; size?: Size; ring?: string }) {
  return <Frame source={drawn(look, size === "full")} size={size} ring={ring} />;
}

export function Portrait({ figure, size = "medium" }: { figure: FigureView; size?: Size }) {
  const ring = sideColour(figure.side);
  if (figure.device) return <DevicePortrait id={figure.id} device={figure.device} size={size} ring={ring} />;
  return <LookPortrait look={figure.look} size={size} ring={ring} />;
}

function DevicePortrait({ id, device, ...rest }: { id: string; device: Device; size: Size; ring: string }) {
  const { result } = useLoad(() => picture(unpack(device.model as PackedPieces), loadParts), id);
  return result ? (
    <Frame source={result} {...rest} />
  ) : (
    <Cog class={`portrait ${rest.size}`} aria-hidden="true" />
  );
}

function Frame({ source, size, ring }: { source?: string; size: Size; ring?: string }) {
  return (
    <span class={`portrait ${size}`} style={{ "--ring": ring }}>
      {source && <img src={source} alt="" draggable={false} />}
    </span>
  );
}
