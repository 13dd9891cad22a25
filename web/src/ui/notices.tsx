import { Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Brick } from "./Button";
import type { Tone } from "./icons";

interface Wrapping {
  children?: ComponentChildren;
}

export function Chip({ tone = "grey", icon: Icon, children }: Wrapping & { tone?: Tone; icon?: LucideIcon }) {
  return (
    <span class="chip" data-tone={tone}>
      {Icon && <Icon size={13} strokeWidth={2.75} aria-hidden="true" />}
      {children}
    </span>
  );
}

export function Meter({
  label,
  value,
  max,
  tone = "blue",
}: {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}) {
  return (
    <span class="meter" data-tone={tone} role="img" aria-label={`${label}: ${value} of ${max}`}>
      <span style={{ width: `${Math.min(100, (100 * value) / Math.max(max, 1))}%` }} />
    </span>
  );
}

export function Notice({
  tone = "blue",
  icon: Icon = Info,
  children,
}: Wrapping & { tone?: Tone; icon?: LucideIcon }) {
  return (
    <div class="notice" data-tone={tone}>
      <Icon size={20} aria-hidden="true" />
      <div class="grow">{children}</div>
    </div>
  );
}

export function Problem({ children }: Wrapping) {
  return (
    <div role="alert">
      <Notice tone="red" icon={TriangleAlert}>
        {children}
      </Notice>
    </div>
  );
}

export function Empty({ icon, title, children }: Wrapping & { icon: LucideIcon; title: string }) {
  return (
    <div class="empty">
      <Brick icon={icon} tone="grey" />
      <h3>{title}</h3>
      <div class="muted stack">{children}</div>
    </div>
  );
}

export function Loading({ children = "Loading…" }: Wrapping) {
  return (
    <div class="empty" role="status">
      <span class="loading-studs">
        <span />
        <span />
        <span />
      </span>
      {children}
    </div>
  );
}
