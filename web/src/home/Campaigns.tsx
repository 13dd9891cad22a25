import type { CampaignCard, Shelf } from "../api/types";
import { when } from "../menu/when";
import { Button, Chip } from "../ui";
import { upload } from "../workshop/files/upload";

export function Campaigns({ shelf, onDone }: { shelf: Shelf; onDone(): void }) {
  async function resume({ id, title }: CampaignCard) {
    if (id === shelf.current || (await upload(title, `api/campaigns/${encodeURIComponent(id)}/resume`, {})))
      onDone();
  }

  return (
    <ul class="campaigns list card">
      {shelf.campaigns.map((card) => {
        const current = card.id === shelf.current;
        return (
          <li key={card.id} class="row nowrap">
            <span class="grow">
              <strong>{card.title}</strong>
              <div class="muted small">
                {current ? <Chip tone="green">On the table</Chip> : card.problem || when(card.played)}
              </div>
            </span>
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
