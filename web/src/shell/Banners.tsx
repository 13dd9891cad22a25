import { Eye, WifiOff } from "lucide-preact";
import { ask, asPlayer, online, showRefusal } from "../state";

export function Banners() {
  return (
    <div class="banners" role="status">
      {!online.value && (
        <p class="banner" data-tone="red">
          <WifiOff size={18} aria-hidden="true" />
          Offline. Nothing is lost: reconnecting…
        </p>
      )}
      {asPlayer.value && (
        <p class="banner" data-tone="purple">
          <Eye size={18} aria-hidden="true" />
          You see what the players see.
          <button
            type="button"
            class="link"
            onClick={() => ask({ type: "ViewAs", player: false }).catch(showRefusal)}
          >
            Back to the GM’s view
          </button>
        </p>
      )}
    </div>
  );
}
