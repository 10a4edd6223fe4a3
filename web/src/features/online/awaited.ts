// The games of rooms reach the history through their replays, so they get there even if the player left before the end.
import * as v from "valibot";
import { soundItems, stored } from "../../core/storage";
import { host } from "../../protocol/host";
import { keepGame } from "../review/keepGame";

const MOST_AWAITED = 10;

/** Latest first. */
const awaited = stored("awaited", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  schema: soundItems(v.object({ replay: v.string(), seat: v.number() })),
});

export function awaitGame(replay: string, seat: number): void {
  if (awaited.value.some((game) => game.replay === replay)) return;
  awaited.set([{ replay, seat }, ...awaited.value].slice(0, MOST_AWAITED));
}

/** Moves those that have ended into the history. */
export async function collectGames(): Promise<void> {
  for (const { replay, seat } of awaited.value) {
    const reply = await host.request({ type: "replay", replay });
    if (reply.type === "error" || !awaited.value.some((game) => game.replay === replay)) continue;
    keepGame({ ...reply, seats: reply.settings.seats, you: seat });
    awaited.set(awaited.value.filter((game) => game.replay !== replay));
  }
}
