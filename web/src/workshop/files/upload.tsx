/** Sending files to the table, with progress, a way to cancel and the reason for a refusal. */

import { type Signal, signal } from "@preact/signals";
import { asRefusal } from "../../api/refused";
import type { Refusal } from "../../api/types";
import { ask, http } from "../../state";
import { caughtUp } from "../../state/updates";
import { Button, Dialog, Loading, Meter, openDialog, Problem } from "../../ui";

type Status = { share: number; text: string } | Refusal;
export type Fields = Record<string, string | number | boolean | File | readonly File[] | null | undefined>;

function formOf(fields: Fields): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    for (const one of [value ?? []].flat()) form.append(name, one instanceof File ? one : String(one));
  }
  return form;
}

/** Resolves once the view shows the result, or with null if it was cancelled or refused. */
export async function upload<T>(name: string, path: string, fields: Fields): Promise<T | null> {
  const status = signal<Status>({ share: 0.03, text: "Sending it to the table" });
  const request = new AbortController();
  let close = () => {};
  openDialog((closeDialog) => {
    close = closeDialog;
    const cancel = () => {
      request.abort();
      close();
    };
    return <Uploading name={name} status={status} onClose={cancel} />;
  });
  try {
    const onProgress = (progress: Status) => (status.value = progress);
    const result = await http<T>(path, { form: formOf(fields), signal: request.signal, onProgress });
    // The socket's news of it may be behind the answer.
    await ask({ type: "Ping" }).then(caughtUp, () => null);
    close();
    return result;
  } catch (error) {
    status.value = asRefusal(error);
    return null;
  }
}

function Uploading({ name, status, onClose }: { name: string; status: Signal<Status>; onClose(): void }) {
  const now = status.value;
  const refused = "reason" in now;
  const footer = <Button onClick={onClose}>{refused ? "OK" : "Cancel"}</Button>;
  return (
    <Dialog
      title={refused ? `${name} cannot be opened` : `Opening ${name}`}
      onClose={onClose}
      footer={footer}
    >
      {refused ? (
        <>
          <Problem>{now.reason}</Problem>
          <p class="muted">Nothing on the table has changed.</p>
        </>
      ) : (
        <>
          <Loading>{now.text}…</Loading>
          <Meter label="Progress" value={Math.round(100 * now.share)} max={100} />
        </>
      )}
    </Dialog>
  );
}
