// Game links, such as "#/new?rules=online&seats=human,strong&seed=7". docs/web.md lists the parameters.
import { href, shareable } from "../../core/router";
import type { SeatSettings } from "../../protocol/messages";
import { FIRST_SETUP, type Setup } from "../../setup/setup";
import type { NewGame } from "./current";

const CLOCKS = ["turn", "study", "bank", "game"] as const;

/** Nothing is checked here. A number that is none goes as -1, so that the host names the parameter at fault. */
export function readGameLink(params: URLSearchParams): NewGame {
  const text = (key: string) => params.get(key) ?? undefined;
  const number = (key: string) => {
    const value = text(key);
    return value === undefined ? undefined : /^\d+$/.test(value) ? Number(value) : -1;
  };
  const hands = text("hands")?.split(",");
  const names = text("seats")?.split(",") ?? (hands ?? ["", ""]).map((_, seat) => (seat === 0 ? "human" : "weak"));
  const seats = names.map((name): SeatSettings => (name === "human" ? { kind: "human" } : { kind: "bot", bot: name }));
  return {
    settings: {
      rules: text("rules") ?? "official",
      seats,
      clock: {
        ...Object.fromEntries(CLOCKS.map((key) => [key, number(key)])),
        timeout: text("timeout") === "loss" ? "loss" : "pass",
      },
      assist: text("assist") === "on",
      pace: number("pace"),
    },
    start: hands && {
      hands,
      stock: text("stock"),
      field: text("field"),
      reversed: text("reversed") === "on" || undefined,
      turn: number("first"),
    },
    seed: number("seed"),
  };
}

export function gameLink({ rules, seats, clock, assist, pace }: Setup): string {
  const params: Record<string, string> = { rules, seats: seats.map((seat) => seat.bot ?? "human").join(",") };
  for (const key of CLOCKS) if (clock[key]) params[key] = String(clock[key]);
  if (clock.timeout === "loss") params.timeout = "loss";
  if (assist) params.assist = "on";
  if (pace !== FIRST_SETUP.pace) params.pace = String(pace);
  return shareable(href("new", params)).replaceAll("%2C", ",").replaceAll("%3D", "=");
}
