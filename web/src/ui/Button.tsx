import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import type { Tone } from "./icons";

type Plain = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon" | "label"> & { class?: string };

interface ButtonProps extends Plain {
  /** `primary` is the one thing to do next; `night` stands on the dark bars and over the board. */
  kind?: "plain" | "primary" | "danger" | "quiet" | "night";
  icon?: LucideIcon;
  big?: boolean;
}

export function Button({
  kind = "plain",
  icon: Icon,
  big,
  children,
  class: extra = "",
  ...rest
}: ButtonProps) {
  return (
    <button type="button" class={`button ${kind} ${big ? "big" : ""} ${extra}`} {...rest}>
      {Icon && <Icon size={20} strokeWidth={2.5} aria-hidden="true" />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  class: extra = "",
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button class={`icon-only ${extra}`} aria-label={label} title={label} {...rest} />;
}

export function Brick({ icon: Icon, tone = "blue" }: { icon: LucideIcon; tone?: Tone }) {
  return (
    <span class="brick" data-tone={tone}>
      <Icon size={22} strokeWidth={2.4} aria-hidden="true" />
    </span>
  );
}

interface PictureProps extends Plain {
  label: string;
  /** An image's address. Without one, the icon is drawn on a brick. */
  picture?: string;
  icon?: LucideIcon;
  tone?: Tone;
  note?: string;
  badge?: ComponentChildren;
  /** Looks unavailable, but can be pressed to learn why. */
  refused?: boolean;
}

export function PictureButton(props: PictureProps) {
  const { label, picture, icon, tone, note, badge, refused, children, class: extra = "", ...rest } = props;
  return (
    <button type="button" class={`picture-button ${refused ? "refused" : ""} ${extra}`} {...rest}>
      {picture ? <img src={picture} alt="" /> : icon && <Brick icon={icon} tone={refused ? "grey" : tone} />}
      <strong>{label}</strong>
      {children}
      {note && <span class="picture-note">{note}</span>}
      {badge && <span class="picture-badge">{badge}</span>}
    </button>
  );
}
