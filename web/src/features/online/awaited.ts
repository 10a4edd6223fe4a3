// The games of rooms reach the history through their replays, so they get there even if the player left before the end.
import * as v from "valibot";
import { byKey } from "../../core/items";
import { soundItems, stored } from "../../core/storage";
import { host } from "../../protocol/host";
import type { Reply } from "../../protocol/messages";
import { keepGame } from "../review/keepGame";

/** All the games of an event's match can be sealed at once. */
const MOST_AWAITED = 50;

/** A duplicate deal has no replay id until every table has played it. Its `game` is counted from 1. */
const Sealed = v.object({ code: v.string(), match: v.number(), game: v.number() });
type Sealed = v.InferOutput<typeof Sealed>;

/** With `sealed`, its `replay` is only a name for it. */
const Awaited = v.object({
  replay: v.string(),
  seat: v.number(),
  sealed: v.optional(Sealed),
  kept: v.optional(v.boolean()),
});

/** Latest first. One that is `kept` stays here, so that it is not added again once the player has deleted it. */
const awaited = stored<v.InferOutput<typeof Awaited>[]>("awaited", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  shape: byKey(({ replay }) => replay),
  schema: soundItems(Awaited),
});

export function awaitGame(replay: string, seat: number, sealed?: Sealed): void {
  if (awaited.value.some((game) => game.replay === replay)) return;
  awaited.set([{ replay, seat, sealed }, ...awaited.value].slice(0, MOST_AWAITED));
}

export const awaitSealedGame = (sealed: Sealed, seat: number): void =>
  awaitGame(`${sealed.code}/${sealed.match}/${sealed.game}`, seat, sealed);

/** Finds the replay ids of games that have been unsealed, asking once about each match. */
function unsealer(): (sealed: Sealed) => Promise<string | undefined> {
  const replies = new Map<string, Reply<"event_games">>();
  return async ({ code, match, game }) => {
    const key = `${code}/${match}`;
    const reply = replies.get(key) ?? (await host.request({ type: "event_games", code, match }));
    replies.set(key, reply);
    return reply.type === "error" ? undefined : reply.games[game - 1]?.replay;
  };
}

/** Moves those that have ended into the history. */
export async function collectGames(): Promise<void> {
  const due = () => awaited.value.filter(({ kept }) => !kept);
  const unseal = unsealer();
  for (const { replay, seat, sealed } of due().reverse()) {
    const id = sealed ? await unseal(sealed) : replay;
    if (!id) continue;
    const reply = await host.request({ type: "replay", replay: id });
    if (reply.type === "error" || !due().some((game) => game.replay === replay)) continue;
    keepGame({ ...reply, seats: reply.settings.seats, you: seat });
    awaited.set(awaited.value.map((game) => (game.replay === replay ? { ...game, kept: true } : game)));
  }
}
