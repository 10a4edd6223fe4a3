// A search is its address, so Back, a reload and a shared link all show it again.
import { href } from "../../core/router";

export const PAGES = ["hand", "number", "tables", "chart"] as const;
export type Page = (typeof PAGES)[number];

const VERSION = 1;

export const isNewerLink = (params: URLSearchParams): boolean => Number(params.get("v")) > VERSION;

/** Empty parameters are left out. */
export function explorerLink(page: Page, params: Record<string, string> = {}): string {
  const given = Object.entries(params).filter(([, value]) => value);
  return href(`explorer/${page}`, given.length > 0 ? { v: String(VERSION), ...Object.fromEntries(given) } : undefined);
}

/** The rules are named only where they are not the official ones. */
export const numberLink = (n: string, rules = ""): string =>
  explorerLink("number", { n, rules: rules === "official" ? "" : rules });

export interface Search {
  hand: string;
  find: "primes" | "composites" | "sure_win";
  field: string;
  reversed: "on" | "";
  rules: string;
  /** How many cards the opponent holds, and those of them that are known. */
  against: string;
  known: string;
  list: "on" | "";
}

const USUAL: Search = {
  hand: "",
  find: "primes",
  field: "",
  reversed: "",
  rules: "official",
  against: "11",
  known: "",
  list: "",
};

export function readSearch(params: URLSearchParams): Search {
  const text = (key: keyof Search) => params.get(key) || USUAL[key];
  const flag = (key: keyof Search) => (params.get(key) === "on" ? "on" : "");
  const find = params.get("find");
  return {
    hand: text("hand"),
    find: find === "composites" || find === "sure_win" ? find : "primes",
    field: text("field"),
    reversed: flag("reversed"),
    rules: text("rules"),
    against: text("against"),
    known: text("known"),
    list: flag("list"),
  };
}

export function handLink(search: Partial<Search>): string {
  const unusual = Object.entries(search).filter(([key, value]) => value !== USUAL[key as keyof Search]);
  return explorerLink("hand", Object.fromEntries(unusual));
}

/** The fields that `explore` takes, whatever it is to find. */
export const situationOf = ({ hand, field, reversed, rules }: Search) => ({
  hand,
  rules,
  field: field.trim() || undefined,
  reversed: !!reversed,
});
