import type { Refusal } from "./types";

/** The server said no, in words meant for the player. */
export class Refused extends Error implements Refusal {
  constructor(
    readonly reason: string,
    readonly rule: string | null = null,
  ) {
    super(reason);
  }
}

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Object && "reason" in error) return error as Refusal;
  return { reason: error instanceof Error ? error.message : String(error), rule: null };
}
