import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import type { BackupCard, CampaignCard } from "../api/types";
import { download, http, showRefusal, useLoad } from "../state";
import { Button, Chip, chooseFile, confirm, Dialog, Loading, openDialog, Problem, toast } from "../ui";
import { when } from "./when";

export function showBackups(): void {
  openDialog((close) => <Backups onClose={close} />);
}

function Backups({ onClose }: { onClose(): void }) {
  const { result: backups, refusal } = useLoad(() => http<BackupCard[]>("api/backups"), "once");
  const [restoring, setRestoring] = useState(false);

  async function restore(field: "file" | "backup", source: File | string | null) {
    const text =
      "It opens for everyone as a new campaign. This one stays as it is, in your list of campaigns.";
    if (!source || !(await confirm({ title: "Restore this backup?", text, yes: "Restore" }))) return;
    const form = new FormData();
    form.set(field, source);
    setRestoring(true);
    const restored = await http<CampaignCard>("api/restore", { form }).catch(showRefusal);
    setRestoring(false);
    if (!restored) return;
    onClose();
    toast(`${restored.title} is restored.`);
  }

  return (
    <Dialog title="Backups" onClose={onClose}>
      <p class="muted">Every move is saved as it is made. A backup is a copy to keep somewhere else.</p>
      <div class="row">
        <Button kind="primary" icon={Download} onClick={() => download("api/backup").catch(showRefusal)}>
          Download a backup
        </Button>
        <Button
          icon={Upload}
          disabled={restoring}
          onClick={async () => restore("file", await chooseFile(""))}
        >
          Restore from a file
        </Button>
      </div>
      <h3>Made automatically</h3>
      {refusal ? <Problem>{refusal.reason}</Problem> : (!backups || restoring) && <Loading />}
      {backups?.length === 0 && <p class="muted">None yet.</p>}
      <ul class="list">
        {backups?.map(({ name, made, bytes, title, removed }) => (
          <li key={name} class="row nowrap">
            <div class="grow">
              <strong>{title}</strong> {removed && <Chip>Removed</Chip>}
              <p class="muted small">{when(made)}</p>
            </div>
            <span class="muted small">{Math.ceil(bytes / 1000).toLocaleString()} kB</span>
            <Button
              disabled={restoring}
              aria-label={`Restore ${title}, ${when(made)}`}
              onClick={() => restore("backup", name)}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
