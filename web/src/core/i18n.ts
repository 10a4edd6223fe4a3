import { language } from "./preferences";

/**
 * One feature's words. The Japanese must have the shape of the English, so a missing translation fails tsc.
 * A component that calls the result is drawn again when the language changes.
 */
export function strings<T>(en: T, ja: NoInfer<T>): () => T {
  return () => (language.value === "ja" ? ja : en);
}

/** The wording of a code from the host, which may be newer than this app. */
export function lookUp<T>(table: Record<string, T>, code: string | undefined): T | undefined {
  return code !== undefined && Object.hasOwn(table, code) ? table[code] : undefined;
}

/** English only: "1 card", "2 cards". */
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** English only, for places at a table. */
export const ordinal = (n: number) => `${n}${["st", "nd", "rd"][n - 1] ?? "th"}`;
