// The games of rooms reach the history through their replays, so they get there even if the player left before the end.
import * as v from "valibot";
import { byKey } from "../../core/items";
import { soundItems, stored } from "../../core/storage";
import { host } from "../../protocol/host";
import { keepGame } from "../review/keepGame";

const MOST_AWAITED = 20;

const Awaited = v.object({ replay: v.string(), seat: v.number(), kept: v.optional(v.boolean()) });

/** Latest first. One that is `kept` stays here, so that it is not added again once the player has deleted it. */
const awaited = stored<v.InferOutput<typeof Awaited>[]>("awaited", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  shape: byKey(({ replay }) => replay),
  schema: soundItems(Awaited),
});

export function awaitGame(replay: string, seat: number): void {
  if (awaited.value.some((game) => game.replay === replay)) return;
  awaited.set([{ replay, seat }, ...awaited.value].slice(0, MOST_AWAITED));
}

/** Moves those that have ended into the history. */
export async function collectGames(): Promise<void> {
  const due = () => awaited.value.filter(({ kept }) => !kept);
  for (const { replay, seat } of due()) {
    const reply = await host.request({ type: "replay", replay });
    if (reply.type === "error" || !due().some((game) => game.replay === replay)) continue;
    keepGame({ ...reply, seats: reply.settings.seats, you: seat });
    awaited.set(awaited.value.map((game) => (game.replay === replay ? { ...game, kept: true } : game)));
  }
}
