import { useState } from "preact/hooks";
import { Dialog, openDialog, Tabs } from "../ui";

const CONTROLS = {
  Mouse: {
    "Click the ground": "Walk there. Pointing shows the route and its cost.",
    "Click a figure or thing": "See what you can do to it.",
    "Shift and click": "Act on a place instead of walking to it.",
    Drag: "Turn the table.",
    "Right drag": "Slide the table.",
    Wheel: "Zoom.",
  },
  Touch: {
    "Tap the ground": "Walk there. In a fight, the first tap shows the cost and the second goes.",
    "Tap a figure or thing": "See what you can do to it.",
    "One finger": "Turn the table.",
    "Two fingers": "Slide and zoom.",
  },
  Keyboard: {
    Tab: "Reach the board and every button. Targets lists all that you can aim at.",
    Arrows: "Point at a place on the board.",
    "Page Up, Page Down": "Point at another floor.",
    Enter: "Go there, or act on what is there.",
    "W A S D": "Slide the table.",
    "Q E, R F": "Turn and tilt it.",
    "+ −, T, Home": "Zoom, top view, whole board.",
    Escape: "Close a card or a tool.",
    "Ctrl Z": "Undo.",
  },
};

type Device = keyof typeof CONTROLS;

export function showControls(): void {
  openDialog((close) => <Controls onClose={close} />);
}

function Controls({ onClose }: { onClose(): void }) {
  const [device, setDevice] = useState<Device>(matchMedia("(hover: none)").matches ? "Touch" : "Mouse");
  const devices = (Object.keys(CONTROLS) as Device[]).map((name) => [name, name] as const);
  return (
    <Dialog title="Controls" onClose={onClose}>
      <Tabs label="Device" value={device} onChange={setDevice} options={devices}>
        <dl class="controls">
          {Object.entries(CONTROLS[device]).map(([input, effect]) => (
            <div key={input}>
              <dt>{input}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </Tabs>
    </Dialog>
  );
}
