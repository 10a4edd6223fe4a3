// A part of the list as a link names it, for a drill: `mine` is a group's key or "all", and `find` is a search.
import { href } from "../../core/router";
import type { ListEntry } from "../../protocol/messages";
import { entries, found, type Group, groupsOf } from "./list";
import { t } from "./strings";

export const keyOf = ({ cards }: Group): string => String(cards ?? "composites");

/** Without a group, all the primes. */
export const drillLink = (group?: Group, search = ""): string =>
  href(group && group.cards === undefined ? "drills/composites" : "drills/primes", {
    mine: group ? keyOf(group) : "all",
    ...(search.trim() && { find: search.trim() }),
  });

export interface Selection {
  entries: readonly ListEntry[];
  /** Empty for the whole list. */
  name: string;
}

export function selectionIn(params: URLSearchParams): Selection | undefined {
  const [key, search] = [params.get("mine"), params.get("find") ?? ""];
  if (key === null) return undefined;
  const matches = found(entries.value, search);
  const group = groupsOf(matches).find((group) => keyOf(group) === key);
  const name = [group && t().group(group.cards, group.entries.length), search && t().searched(search)];
  return { entries: key === "all" ? matches : (group?.entries ?? []), name: name.filter(Boolean).join(" ") };
}
