/** The secrets that open the table: read from the link once, then kept by the browser. */

type Kind = "gm" | "seat";

// Several tables may be served under one host.
const slot = (name: string) => `studwise:${location.pathname}:${name}`;

/** The token of this tab, so that a GM and a player can sit in one browser. */
export function token(): string | null {
  return (
    sessionStorage.getItem(slot("token")) ??
    (invitation() ? null : localStorage.getItem(slot("gm"))) ??
    localStorage.getItem(slot("seat"))
  );
}

export function invitation(): string | null {
  return sessionStorage.getItem(slot("invitation"));
}

export function keepToken(kind: Kind, secret: string): void {
  sessionStorage.setItem(slot("token"), secret);
  localStorage.setItem(slot(kind), secret);
}

export function forgetToken(secret: string): void {
  sessionStorage.removeItem(slot("token"));
  for (const kind of ["gm", "seat"]) {
    if (localStorage.getItem(slot(kind)) === secret) localStorage.removeItem(slot(kind));
  }
}

/** Takes the secret out of the address bar, where others could read it. True if there was one. */
export function readLink(): boolean {
  const [, kind, secret] = /^#(gm|seat|join)=([\w-]+)/.exec(location.hash) ?? [];
  if (!secret) return false;
  if (kind === "join") {
    sessionStorage.removeItem(slot("token"));
    sessionStorage.setItem(slot("invitation"), secret);
  } else {
    keepToken(kind as Kind, secret);
  }
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** `crypto.randomUUID` needs a secure context, which a home network is not. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");
}
