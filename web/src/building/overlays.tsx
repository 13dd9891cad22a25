import { Portrait } from "../figures/Portrait";
import { actor, aim, figureById, figures, isGm, plays, select, tool, view } from "../state";
import { Button } from "../ui";
import { ModelPicture } from "./ModelPicture";
import { SiteDetails } from "./SiteDetails";
import { modelOf } from "./things";

/** The GM is shown the first invention that waits for an answer. */
export function WaitingInvention() {
  const site = Object.values(view.value.sites).find(({ approved }) => !approved);
  if (!isGm.value || !site || aim.value?.target === site.id) return null;
  return (
    <section class="card stack tight invention" aria-label={`Invention: ${site.name}`}>
      <div class="row nowrap">
        <ModelPicture model={modelOf(site)} />
        <h2 class="grow">{site.name}</h2>
      </div>
      <SiteDetails key={site.id} site={site} />
    </section>
  );
}

/** Switches between a figure and the devices that act on its turn (B7). */
export function DeviceSwitcher() {
  const acting = actor.value;
  const operator = acting?.device ? figureById(acting.device.operator) : acting;
  const devices = figures.value.filter(
    ({ device, out }) => operator && device?.operator === operator.id && !out,
  );
  if (!operator || devices.length === 0 || tool.value) return null;
  return (
    <fieldset class="row device-switcher" aria-label={`${operator.name} and devices`}>
      {[operator, ...devices].filter(plays).map((figure) => (
        <Button
          key={figure.id}
          kind="night"
          aria-pressed={figure.id === acting?.id}
          onClick={() => select(figure.id)}
        >
          <Portrait figure={figure} size="small" />
          {figure.name}
        </Button>
      ))}
    </fieldset>
  );
}
