// Which puzzles have been solved. A name is "GRADE/NUMBER", a date, or "missed/" and a position.
import * as v from "valibot";
import { byName } from "../../core/items";
import { soundRecord, stored } from "../../core/storage";

export const GRADES = [1, 2, 3, 4, 5];

/** `shown` is a puzzle whose solution was looked at before it was solved. */
type Result = "solved" | "shown";

const results = stored<Record<string, Result>>("puzzles", {
  version: 1,
  fallback: {},
  schema: soundRecord(v.picklist(["solved", "shown"])),
  shape: byName((result) => Number(result === "solved")),
});

export const isSolved = (name: string): boolean => results.value[name] === "solved";

export function noteResult(name: string, result: Result): void {
  if (!isSolved(name)) results.set({ ...results.value, [name]: result });
}

export const solvedAt = (grade: number): number =>
  Object.keys(results.value).filter((name) => name.startsWith(`${grade}/`) && isSolved(name)).length;

/** The first of the grade that has been neither solved nor given up. */
export function nextNumber(grade: number): number {
  let number = 1;
  while (results.value[`${grade}/${number}`]) number++;
  return number;
}

const HOUR_MS = 3_600_000;

/** Japan is nine hours ahead of UTC all year. */
export const dateInJapan = (daysAgo = 0): string =>
  new Date(Date.now() + (9 - 24 * daysAgo) * HOUR_MS).toISOString().slice(0, 10);

/** Daily puzzles solved in a row. Today's may still be open. */
export function streak(): number {
  const from = isSolved(dateInJapan()) ? 0 : 1;
  let days = 0;
  while (isSolved(dateInJapan(from + days))) days++;
  return days;
}
