import { Front } from "../join/Front";
import { JoinForm } from "../join/JoinForm";
import { session } from "../state/session";
import { told } from "../state/table";
import { Dialogs, Loading, Toasts } from "../ui";
import { Table } from "./Table";

export function App() {
  const seated = session.value.step === "seated" && told.value;
  return (
    <>
      {seated ? <Table /> : <Doorstep />}
      <Toasts />
      {seated && <Dialogs />}
    </>
  );
}

function Doorstep() {
  const now = session.value;
  switch (now.step) {
    case "invited":
      return <JoinForm invitation={now.key} />;
    case "seated":
      return (
        <Front>
          <Loading>Finding the table…</Loading>
        </Front>
      );
    case "turned away":
      return (
        <Front title="This seat is closed">
          <p>{now.reason}</p>
          <p class="muted">Ask your game master for a new link.</p>
        </Front>
      );
    case "no link":
      return (
        <Front title="You need a link to join">
          <p>Ask your game master for the players’ link, or scan the QR code on their screen.</p>
          <p class="muted">
            Are you the game master? Open the first link that <code>studwise play</code> printed.
          </p>
        </Front>
      );
  }
}
