import { Check } from "lucide-preact";
import { Button, Dialog, openDialog } from "../ui";

/** By LDraw code. The clear ones can be seen through (A2). */
const COLOURS: [code: number, name: string, css: string][] = [
  [15, "White", "#f4f4f4"],
  [71, "Light grey", "#a3a7ad"],
  [72, "Dark grey", "#646870"],
  [0, "Black", "#1b2a34"],
  [19, "Tan", "#d7ba8c"],
  [28, "Dark tan", "#897d62"],
  [70, "Brown", "#6f3c12"],
  [297, "Gold", "#b58a2e"],
  [320, "Dark red", "#7d0a19"],
  [4, "Red", "#c40d0d"],
  [25, "Orange", "#e57f1f"],
  [14, "Yellow", "#fac80a"],
  [27, "Lime", "#a5ca18"],
  [10, "Bright green", "#58ab41"],
  [2, "Green", "#00852b"],
  [288, "Dark green", "#00451a"],
  [322, "Azure", "#68c3e2"],
  [1, "Blue", "#1e5aa8"],
  [272, "Dark blue", "#19325a"],
  [85, "Purple", "#54239f"],
  [5, "Pink", "#d3359d"],
  [47, "Clear", "#ffffff55"],
  [43, "Clear blue", "#4fc4e866"],
  [36, "Clear red", "#e5231266"],
];

interface Props {
  label: string;
  value: number;
  onChange(code: number): void;
}

export function ColourButton({ label, value, onChange }: Props) {
  const [, name, css] = COLOURS.find(([code]) => code === value) ?? [value, "Another", "transparent"];
  const choose = () =>
    openDialog((close) => (
      <Dialog title={label} onClose={close}>
        <div class="colour-choices">
          {COLOURS.map(([code, title, paint]) => (
            <button
              key={code}
              type="button"
              aria-pressed={code === value}
              onClick={() => {
                close();
                onChange(code);
              }}
            >
              <span class="colour-stud" style={{ "--paint": paint }}>
                {code === value && <Check size={16} strokeWidth={4} aria-hidden="true" />}
              </span>
              {title}
            </button>
          ))}
        </div>
      </Dialog>
    ));
  return (
    <Button class="colour-button" aria-label={`${label}: ${name}`} onClick={choose}>
      <span class="colour-stud" style={{ "--paint": css }} />
      <span>{label}</span>
    </Button>
  );
}
