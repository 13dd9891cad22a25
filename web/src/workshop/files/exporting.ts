import { download, showRefusal, view } from "../../state";

export function exportScenario(): void {
  download("api/export/scenario").catch(showRefusal);
}

export function exportBoard(): void {
  download(`api/export/model?${new URLSearchParams({ scene: view.value.scene.id })}`).catch(showRefusal);
}
