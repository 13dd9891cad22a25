import { useState } from "preact/hooks";
import { http } from "../api/http";
import { asRefusal } from "../api/refused";
import type { Invited } from "../api/types";
import { join } from "../state/session";
import { useLoad } from "../state/useAsk";
import { Button, Loading, Problem, TextField } from "../ui";
import { Front } from "./Front";

export function JoinForm({ invitation }: { invitation: string }) {
  const { result: table, refusal } = useLoad(
    () => http<Invited>("api/invitation", { key: invitation }),
    invitation,
  );
  const [name, setName] = useState("");
  const [joining, setJoining] = useState(false);
  const [problem, setProblem] = useState("");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setJoining(true);
    await join(invitation, { name: name.trim() }).catch((error) => setProblem(asRefusal(error).reason));
    setJoining(false);
  }

  if (refusal) {
    return (
      <Front title="This link does not open the table">
        <p>{refusal.reason}</p>
      </Front>
    );
  }
  if (!table) {
    return (
      <Front>
        <Loading>Finding the table…</Loading>
      </Front>
    );
  }
  return (
    <Front title={`Join ${table.title}`}>
      <form class="stack" onSubmit={submit}>
        <TextField label="Your name" value={name} onChange={setName} maxLength={40} required autofocus />
        {problem && <Problem>{problem}</Problem>}
        <Button type="submit" kind="primary" big disabled={joining}>
          Join
        </Button>
      </form>
    </Front>
  );
}
