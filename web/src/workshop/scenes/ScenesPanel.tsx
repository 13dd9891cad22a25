import { Eye, FileDown, Footprints, Megaphone, PencilRuler, Plus, Trash2 } from "lucide-preact";
import type { DescribeScene } from "../../api/types";
import { ask, hasBoard, narrow, openPanel, send, showRefusal, view } from "../../state";
import { Button, Chip, Choices, confirm, IconButton, toast } from "../../ui";
import { exportBoard, exportScenario } from "../files/exporting";
import { SavedText } from "../SavedText";
import { backstage } from "../state";
import { showAddScene } from "./AddScene";
import { goTo, playedScene, prepare } from "./backstage";

export function ScenesPanel() {
  const { scenes, scene, title } = view.value;
  return (
    <>
      <ul class="scenes">
        {Object.entries(scenes)
          .sort(([, one], [, other]) => one.localeCompare(other, undefined, { numeric: true }))
          .map(([id, name]) => (
            <SceneRow key={id} id={id} name={name} />
          ))}
      </ul>
      <Button icon={Plus} onClick={showAddScene}>
        Add a scene
      </Button>
      <ThisScene key={scene.id} />
      <h3 class="ruled">The whole adventure</h3>
      <SavedText
        label="Title"
        required
        value={title}
        onSave={(given) => send({ type: "DescribeScenario", title: given })}
      />
      <Button icon={FileDown} onClick={exportScenario}>
        Export the scenario
      </Button>
      {hasBoard.value && (
        <Button icon={FileDown} onClick={exportBoard}>
          Export this board as LDraw
        </Button>
      )}
    </>
  );
}

function SceneRow({ id, name }: { id: string; name: string }) {
  const [played, shown] = [id === playedScene.value, id === view.value.scene.id];

  async function remove() {
    const text = "Its map and its figures go with it. Undo brings it back.";
    if (!(await confirm({ title: `Remove ${name}?`, text, yes: "Remove", danger: true }))) return;
    if (shown) await prepare(null);
    send({ type: "RemoveScene", scene: id });
  }

  return (
    <li class="stack tight" aria-label={name} aria-current={shown}>
      <div class="row nowrap">
        <strong class="grow">{name}</strong>
        {played && <Chip tone="green">Heroes are here</Chip>}
        {shown && !played && <Chip tone="purple">Backstage</Chip>}
      </div>
      {played ? (
        !shown && <Button onClick={() => prepare(null)}>Back to the players</Button>
      ) : (
        <div class="row nowrap">
          {!shown && (
            <Button class="filling" icon={PencilRuler} onClick={() => prepare(id)}>
              Prepare
            </Button>
          )}
          <Button class="filling" icon={Footprints} onClick={() => goTo(id)}>
            Go there
          </Button>
          <IconButton kind="quiet" icon={Trash2} label={`Remove ${name}`} onClick={remove} />
        </div>
      )}
    </li>
  );
}

function ThisScene() {
  const { name, explored, read_aloud, note } = view.value.scene;
  const describe = (changes: Partial<DescribeScene>) => send({ type: "DescribeScene", ...changes });

  async function readAloud() {
    if (await send({ type: "ReadAloud" })) toast("The players have it in their log.");
  }

  return (
    <>
      <h3 class="ruled">This scene</h3>
      <SavedText label="Scene name" required value={name} onSave={(given) => describe({ name: given })} />
      {hasBoard.value && (
        <div class="stack tight">
          <Choices
            label="What players see"
            value={explored}
            options={[
              [false, "Open"],
              [true, "Explored"],
            ]}
            onChange={(on) => describe({ explored: on })}
          />
          <p class="muted small">
            {explored ? "Only the scenery that a hero has seen." : "All the scenery, as on a real table."}
          </p>
        </div>
      )}
      <SavedText
        label="Read aloud"
        rows={4}
        placeholder="What the heroes see and hear as they arrive"
        value={read_aloud}
        onSave={(text) => describe({ read_aloud: text })}
      />
      <div class="row nowrap">
        <Button class="filling" icon={Megaphone} disabled={backstage.value !== null} onClick={readAloud}>
          Read it out
        </Button>
        <Button class="filling" icon={Eye} onClick={viewAsPlayer}>
          View as player
        </Button>
      </div>
      <SavedText
        label="Your notes"
        rows={5}
        placeholder="Players never see these"
        value={note}
        onSave={(text) => describe({ note: text })}
      />
    </>
  );
}

function viewAsPlayer(): void {
  if (narrow.value) openPanel(null);
  ask({ type: "ViewAs", player: true }).catch(showRefusal);
}
