import { Menu as MenuIcon, UserPlus, Volume2, VolumeX } from "lucide-preact";
import { showInvitation } from "../menu/Invite";
import { isGm, view } from "../state";
import { muted } from "../state/screen";
import { Button, IconButton, openDialog } from "../ui";
import { Each } from "./Guarded";
import logo from "./logo.svg";
import { Menu } from "./Menu";
import { plugged } from "./plugs";

export function Header() {
  const { title, scene } = view.value;
  return (
    <header class="top-bar on-night">
      <img src={logo} alt="" width={32} height={32} />
      <div class="grow">
        <h1 class="clip">{title}</h1>
        {scene.name !== title && <p class="clip small">{scene.name}</p>}
      </div>
      <Each of={plugged("header")} />
      {isGm.value && (
        <Button kind="night" icon={UserPlus} class="wide-only" onClick={showInvitation}>
          Invite
        </Button>
      )}
      <IconButton
        kind="quiet"
        icon={muted.value ? VolumeX : Volume2}
        label={muted.value ? "Turn sound on" : "Mute"}
        onClick={() => (muted.value = !muted.value)}
      />
      <IconButton
        kind="quiet"
        icon={MenuIcon}
        label="Menu"
        onClick={() => openDialog((close) => <Menu onClose={close} />)}
      />
    </header>
  );
}
