/** The socket. It reconnects by itself, and asks again whatever was left unanswered. */

import { signal } from "@preact/signals";
import { randomId } from "./keys";
import { Refused } from "./refused";
import type { Ask, Command, Done, Failed, Play, Query, Results, ServerMessage } from "./types";

export type News = Exclude<ServerMessage, Done | Failed>;

interface Request {
  message: Ask | Play;
  resolve(result: unknown): void;
  reject(refused: Refused): void;
}

const RETRY_MS = { first: 250, most: 3000 };
const HEARTBEAT_MS = 10_000;

export const online = signal(false);
const unanswered = new Map<string, Request>();
let socket: WebSocket | null = null;

/** The server applies an id once, so sending it again after a drop is safe. */
export async function play(command: Command): Promise<void> {
  await request({ type: "Play", id: randomId(), command });
}

/** Rejects with `Refused`. */
export function ask<Q extends Query>(query: Q): Promise<Results[Q["type"]]> {
  return request({ type: "Ask", id: randomId(), query }) as Promise<Results[Q["type"]]>;
}

function request(message: Ask | Play): Promise<unknown> {
  return new Promise((resolve, reject) => {
    // Taps made on a stale board would all land at once when the table came back.
    if (!online.peek()) return reject(new Refused("You are offline. Try again when the table is back"));
    unanswered.set(message.id, { message, resolve, reject });
    socket?.send(JSON.stringify(message));
  });
}

function settle(answer: Done | Failed): void {
  const waiting = unanswered.get(answer.id ?? "");
  unanswered.delete(answer.id ?? "");
  if (answer.type === "Done") waiting?.resolve(answer.result);
  else waiting?.reject(new Refused(answer.reason, answer.rule));
}

const TOO_BIG = 1009;

export function connect(token: string, hear: (news: News) => void, retryMs = RETRY_MS.first): void {
  const address = new URL("api/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const line = new WebSocket(address);
  socket = line;
  let silentBeats = 0;

  function hangUp(): void {
    clearInterval(heartbeat);
    line.onmessage = line.onclose = null;
    line.close();
    online.value = false;
  }

  function retry(): void {
    const wait = online.peek() ? RETRY_MS.first : retryMs;
    hangUp();
    setTimeout(() => connect(token, hear, Math.min(wait * 2, RETRY_MS.most)), wait);
  }

  // A phone that slept, or a router that forgot us, leaves a socket that looks open and is not.
  const heartbeat = setInterval(() => {
    if (++silentBeats > 2) retry();
    else if (online.peek()) ask({ type: "Ping" }).catch(() => {});
  }, HEARTBEAT_MS);

  line.onopen = () => line.send(JSON.stringify({ type: "Hello", token }));
  line.onclose = ({ code }) => {
    // Sending it again would only close the next socket too.
    if (code === TOO_BIG) {
      for (const id of [...unanswered.keys()]) {
        settle({ type: "Failed", id, reason: "That is too much to send at once", rule: null });
      }
    }
    retry();
  };
  line.onmessage = ({ data }) => {
    silentBeats = 0;
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "Done" || message.type === "Failed") return settle(message);
    if (message.type === "Goodbye") hangUp();
    if (message.type === "Welcome" && !online.peek()) {
      for (const waiting of unanswered.values()) line.send(JSON.stringify(waiting.message));
      online.value = true;
    }
    hear(message);
  };
}
