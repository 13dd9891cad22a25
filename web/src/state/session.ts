/** From a link to a seat. */

import { signal } from "@preact/signals";
import { connect, type News } from "../api/connection";
import { http, reportProgress } from "../api/http";
import { forgetToken, invitation, keepToken, readLink, token } from "../api/keys";
import type { Joined, Joining } from "../api/types";
import { told } from "./table";
import { receive, seatPeople } from "./updates";

export type Session =
  | { step: "no link" }
  | { step: "invited"; key: string }
  | { step: "seated" }
  | { step: "turned away"; reason: string };

export const session = signal<Session>({ step: "no link" });

export function begin(): void {
  readLink();
  // Opening another link in the same tab changes only the fragment.
  addEventListener("hashchange", () => readLink() && location.reload());
  const secret = token();
  const key = invitation();
  if (secret) sit(secret);
  else if (key) session.value = { step: "invited", key };
}

export async function join(key: string, joining: Joining): Promise<void> {
  const joined = await http<Joined>("api/join", { json: joining, key });
  keepToken("seat", joined.token);
  sit(joined.token);
}

function sit(secret: string): void {
  session.value = { step: "seated" };
  connect(secret, (news) => hear(secret, news));
}

function hear(secret: string, news: News): void {
  if (news.type === "Goodbye") {
    forgetToken(secret);
    // A token left from another table should not stand in the way of a fresh invitation.
    const key = told.value ? null : invitation();
    session.value = key ? { step: "invited", key } : { step: "turned away", reason: news.reason };
  } else if (news.type === "Progress") {
    reportProgress(news);
  } else {
    if (news.type !== "Update") seatPeople(news);
    if (news.type !== "People") receive(news);
  }
}
