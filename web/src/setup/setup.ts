// What is chosen before a game, as the forms edit it and as the browser keeps it.
import * as v from "valibot";
import { Settings } from "../protocol/messages";

/** The shape only: the host judges the values. */
export const Setup = v.pipe(
  v.required(Settings),
  v.check(({ seats }) => seats.length >= 2),
);
export type Setup = v.InferOutput<typeof Setup>;

export const FIRST_SETUP: Setup = {
  rules: "beginner",
  seats: [{ kind: "human" }, { kind: "bot", bot: "weak" }],
  clock: {},
  assist: false,
  pace: 1200,
};

export const presetOf = (rules: string): string => rules.split(",")[0] ?? "";

export function overridesOf(rules: string): Map<string, string> {
  const pairs = rules.split(",").map((pair) => pair.split("="));
  return new Map(pairs.flatMap(([key, value]) => (key && value ? [[key, value]] : [])));
}

/** An empty value goes back to the preset's. */
export function withOption(rules: string, key: string, value: string): string {
  const overrides = [...overridesOf(rules).set(key, value)].filter(([, value]) => value);
  return [presetOf(rules), ...overrides.map((pair) => pair.join("="))].join(",");
}
