import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/connection";
import { asRefusal } from "../api/refused";
import type { Query, Refusal, Results } from "../api/types";
import { revision } from "./table";

export interface Loaded<T> {
  /** The last answer stays while the next is on its way, so that nothing flickers. */
  result?: T;
  refusal?: Refusal;
  /** The answer is to an earlier question. */
  stale: boolean;
}

/** Runs `load` whenever `key` changes, and keeps only the newest answer. */
export function useLoad<T>(load: () => Promise<T> | null, key: string): Loaded<T> {
  const [answer, setAnswer] = useState<{ key?: string; result?: T; refusal?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    Promise.resolve(load() ?? undefined).then(
      (result) => wanted && setAnswer({ key, result }),
      (error) => wanted && setAnswer({ key, refusal: asRefusal(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { result: answer.result, refusal: answer.refusal, stale: answer.key !== key };
}

/** The answer to a query, asked again whenever the query or the game changes. */
export function useAsk<Q extends Query>(query: Q | null): Loaded<Results[Q["type"]]> {
  return useLoad(() => query && ask(query), `${revision.value} ${JSON.stringify(query)}`);
}
