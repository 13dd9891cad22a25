import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CampaignCard, Shelf } from "../api/types";
import { when } from "../menu/when";
import { Button, Chip, confirm, IconButton } from "../ui";
import { upload } from "../workshop/files/upload";

export function Campaigns({ shelf, onDone }: { shelf: Shelf; onDone(): void }) {
  const [campaigns, setCampaigns] = useState(shelf.campaigns);

  async function remove({ id, title }: CampaignCard) {
    const text = "It leaves this list, and is kept under Menu → Backups in case you want it again.";
    if (!(await confirm({ title: `Remove ${title}?`, text, yes: "Remove", danger: true }))) return;
    const left = await upload<Shelf>(title, `api/campaigns/${encodeURIComponent(id)}/remove`, {});
    if (left) setCampaigns(left.campaigns);
  }

  async function resume({ id, title }: CampaignCard) {
    if (id === shelf.current || (await upload(title, `api/campaigns/${encodeURIComponent(id)}/resume`, {})))
      onDone();
  }

  return (
    <ul class="campaigns list card">
      {campaigns.map((card) => {
        const current = card.id === shelf.current;
        return (
          <li key={card.id} class="row nowrap">
            <span class="grow">
              <strong>{card.title}</strong>
              <div class="muted small">
                {current ? <Chip tone="green">On the table</Chip> : card.problem || when(card.played)}
              </div>
            </span>
            {!current && (
              <IconButton
                icon={Trash2}
                kind="quiet"
                label={`Remove ${card.title}`}
                onClick={() => remove(card)}
              />
            )}
            <Button
              kind={current ? "primary" : "plain"}
              aria-label={`Resume ${card.title}`}
              onClick={() => resume(card)}
            >
              Resume
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
