/** A model may come with the files that it uses, so several can be chosen. Empty if dismissed. */
export function chooseFiles(accept: string): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple: true });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
