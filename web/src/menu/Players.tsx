import { Smartphone, UserX } from "lucide-preact";
import type { Person } from "../api/types";
import { ask, figureById, isGm, people, showRefusal, you } from "../state";
import { Button, Chip, confirm, Dialog, IconButton, openDialog } from "../ui";
import { showInvitation, showSeatLink } from "./Invite";

export function showPlayers(): void {
  openDialog((close) => <Players onClose={close} />);
}

function Players({ onClose }: { onClose(): void }) {
  const footer = isGm.value && <Button onClick={showInvitation}>Invite players</Button>;
  return (
    <Dialog title="Players" onClose={onClose} footer={footer}>
      <ul class="list">
        {people.value.map((person) => (
          <Player key={person.id} person={person} />
        ))}
      </ul>
    </Dialog>
  );
}

async function remove({ id, name }: Person): Promise<void> {
  const text =
    "Their seat closes and their heroes are freed. To keep them from joining again, renew the invitation too.";
  if (await confirm({ title: `Remove ${name}?`, text, yes: "Remove", danger: true })) {
    await ask({ type: "RemoveSeat", seat: id }).catch(showRefusal);
  }
}

function Player({ person }: { person: Person }) {
  const held = person.figures.flatMap((id) => figureById(id) ?? []);
  const managed = isGm.value && person.role !== "gm";
  const doing =
    person.role === "gm" ? "Runs the game" : held.map(({ name }) => name).join(", ") || "Watching";
  return (
    <li class="row">
      <div class="grow">
        <strong>{person.name}</strong> {person.id === you.value.id && "(you)"}{" "}
        <Chip tone={person.online ? "green" : "grey"}>{person.online ? "here" : "away"}</Chip>
        <p class="muted small">{doing}</p>
      </div>
      {managed && (
        <div class="row">
          {held.map(({ id, name }) => (
            <Button key={id} onClick={() => ask({ type: "Release", figure: id }).catch(showRefusal)}>
              Free {name}
            </Button>
          ))}
          <IconButton
            icon={Smartphone}
            label={`Link to ${person.name}’s seat`}
            onClick={() => showSeatLink(person)}
          />
          <IconButton icon={UserX} label={`Remove ${person.name}`} onClick={() => remove(person)} />
        </div>
      )}
    </li>
  );
}
