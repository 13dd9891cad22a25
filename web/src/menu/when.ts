const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The server counts time in seconds. */
export function when(seconds: number): string {
  return FORMAT.format(seconds * 1000);
}
