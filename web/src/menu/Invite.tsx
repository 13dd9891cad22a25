import { Copy, RefreshCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Invite, Person } from "../api/types";
import { ask, people, showRefusal, useLoad } from "../state";
import type { Loaded } from "../state/useAsk";
import { Button, Chip, confirm, Dialog, Loading, openDialog, Problem, toast } from "../ui";
import "./menu.css";

export function showInvitation(): void {
  openDialog((close) => <Invitation onClose={close} />);
}

/** A link that opens a seat, by default this one, on another device. */
export function showSeatLink(person?: Person): void {
  openDialog((close) => <SeatLink person={person} onClose={close} />);
}

function Invitation({ onClose }: { onClose(): void }) {
  const [renewals, setRenewals] = useState(0);
  const invite = useLoad(() => ask({ type: "Invitation" }), String(renewals));
  const joined = people.value.filter(({ role, online }) => role !== "gm" && online);

  async function renew() {
    const text = "The old link and QR code stop working. Those who have joined keep their seats.";
    if (!(await confirm({ title: "Make a new link?", text, yes: "Make a new link" }))) return;
    await ask({ type: "RenewInvitation" }).catch(showRefusal);
    setRenewals(renewals + 1);
  }

  const footer = (
    <Button icon={RefreshCw} onClick={renew}>
      Renew the invitation
    </Button>
  );
  return (
    <Dialog title="Invite players" onClose={onClose} footer={footer}>
      <Link invite={invite}>
        Scan this with a phone on the same network, or send the link. Nobody needs an account.
      </Link>
      <div class="row" role="status">
        {joined.map(({ id, name }) => (
          <Chip key={id} tone="green">
            {name} is here
          </Chip>
        ))}
      </div>
    </Dialog>
  );
}

function SeatLink({ person, onClose }: { person?: Person; onClose(): void }) {
  const invite = useLoad(() => ask({ type: "MoveSeat", seat: person?.id }), "once");
  return (
    <Dialog title={person ? `${person.name}’s seat` : "Move to another device"} onClose={onClose}>
      <Link invite={invite}>
        Open this on the other device. Whoever has it plays as {person?.name ?? "you"}, so show it to nobody
        else.
      </Link>
    </Dialog>
  );
}

function Link({
  invite: { result, refusal },
  children,
}: {
  invite: Loaded<Invite>;
  children: ComponentChildren;
}) {
  const field = useRef<HTMLInputElement>(null);
  if (refusal) return <Problem>{refusal.reason}</Problem>;
  if (!result) return <Loading />;

  function copy() {
    field.current?.select();
    // The clipboard API needs a secure context, which a home network is not.
    toast(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it now.");
  }

  return (
    <>
      <p class="muted">{children}</p>
      <img class="qr" src={result.qr} alt="QR code of the link" />
      <div class="row nowrap">
        <input ref={field} class="input" type="text" readOnly aria-label="Link" value={result.url} />
        <Button kind="primary" icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
    </>
  );
}
