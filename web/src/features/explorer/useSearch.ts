// The search that the address shows, and the one being entered. Whatever starts a search takes all that was entered.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { navigate } from "../../core/router";
import { handLink, readSearch, type Search } from "./link";

export interface Searching {
  shown: Search;
  entered: Search;
  enter(changes: Partial<Search>): void;
  go(changes?: Partial<Search>): void;
}

export function useSearch(params: URLSearchParams): Searching {
  const shown = readSearch(params);
  const link = handLink(shown);
  const entered = useSignal(shown);
  const asked = useRef(link);
  // The address follows go() a moment later, and must not undo what was entered since.
  useLayoutEffect(() => {
    if (link !== asked.current) entered.value = shown;
    asked.current = link;
  }, [link]);

  function enter(changes: Partial<Search>) {
    entered.value = { ...entered.peek(), ...changes };
  }
  function go(changes: Partial<Search> = {}) {
    enter(changes);
    asked.current = handLink(entered.peek());
    navigate(asked.current, { replace: true });
  }
  return { shown, entered: entered.value, enter, go };
}
