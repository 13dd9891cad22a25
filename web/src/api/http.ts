/** The routes beside the socket: joining, files and slow jobs. */

import { saveFile } from "../ui/files";
import { randomId, token } from "./keys";
import { Refused } from "./refused";
import type { Progress } from "./types";

interface Options {
  /** Either of these makes it a POST. */
  json?: unknown;
  form?: FormData;
  /** Aborting cancels a job. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** In place of the seat's token. */
  key?: string;
}

const jobs = new Map<string, (progress: Progress) => void>();

export function reportProgress(progress: Progress): void {
  jobs.get(progress.job)?.(progress);
}

async function call(path: string, { json, form, signal, onProgress, key }: Options): Promise<Response> {
  const address = new URL(path, location.href);
  const headers = new Headers({ Authorization: `Bearer ${key ?? token()}` });
  if (json !== undefined) headers.set("Content-Type", "application/json");
  const body = json === undefined ? form : JSON.stringify(json);
  const job = randomId();
  if (onProgress) {
    address.searchParams.set("job", job);
    jobs.set(job, onProgress);
  }
  const response = await fetch(address, { method: body ? "POST" : "GET", headers, body, signal })
    .catch((error) => {
      throw signal?.aborted ? error : new Refused("The table does not answer. Is it still running?");
    })
    .finally(() => jobs.delete(job));
  if (response.ok) return response;
  // A proxy's error page is not one of our refusals.
  const refusal = await response.json().catch(() => ({}));
  throw new Refused(refusal.reason ?? `The table answered with error ${response.status}`, refusal.rule);
}

/** Rejects with `Refused`. */
export async function http<T>(path: string, options: Options = {}): Promise<T> {
  return (await call(path, options)).json();
}

export async function download(path: string, options: Options = {}): Promise<void> {
  const response = await call(path, options);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
  saveFile(await response.blob(), name ?? "studwise");
}
