// What is chosen before a game, as the forms edit it and as the browser keeps it.
import { isRecord } from "../core/storage";
import type { ClockSettings, SeatSettings, Settings } from "../protocol/messages";

export type Setup = Required<Settings>;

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

export function readSeat(data: unknown): SeatSettings[] {
  if (!isRecord(data)) return [];
  if (data.kind === "bot") return typeof data.bot === "string" ? [{ kind: "bot", bot: data.bot }] : [];
  return [typeof data.name === "string" ? { kind: "human", name: data.name } : { kind: "human" }];
}

function readClock(data: unknown): ClockSettings {
  const clock: ClockSettings = {};
  if (!isRecord(data)) return clock;
  for (const key of ["turn", "study", "bank", "game"] as const) {
    if (typeof data[key] === "number") clock[key] = data[key];
  }
  if (data.timeout === "loss") clock.timeout = "loss";
  return clock;
}

/** Checks the shape only: the host judges the values. */
export function readSetup(data: unknown): Setup | undefined {
  if (!isRecord(data) || typeof data.rules !== "string" || !Array.isArray(data.seats)) return undefined;
  const seats = data.seats.flatMap(readSeat);
  if (seats.length < 2) return undefined;
  const pace = typeof data.pace === "number" ? data.pace : FIRST_SETUP.pace;
  return { rules: data.rules, seats, clock: readClock(data.clock), assist: data.assist === true, pace };
}
