// Whom the game is waiting for, for how much longer, and the way to end the wait.
import { Countdown, useElapsed } from "../../table/Countdown";
import { type TableState, viewerOf } from "../../table/session";
import type { InRoom } from "./session";
import { t } from "./strings";
import { namesIn } from "./wording";

/** A long turn is not mentioned until this much of the wait is left. */
const WARNING_MS = 120_000;

function Wait({ session, room, state }: InRoom & { state: TableState }) {
  const { patience, view, receivedAt } = state;
  const paused = !!state.clock?.paused;
  const left = (patience?.left ?? 0) - useElapsed(receivedAt, !!patience && !paused);
  if (!patience || (patience.for === "turn" && left > WARNING_MS)) return null;
  const who = namesIn(room)[view.to_act] ?? "";
  const mine = view.to_act === view.seat;
  const words = t().waits;
  const why = mine ? words.yours : patience.for === "absence" ? t().awayLine(who) : words.slow(who);
  if (left <= 0 && patience.claimable && !mine && viewerOf(view)) {
    const others = view.players.filter(({ standing }) => standing === "playing").length > 2;
    return (
      <p class="room-note absence">
        <bdi role="alert">{why}</bdi>
        <button type="button" class="button small" onClick={() => session.send({ type: "claim" })}>
          {others || viewerOf(view)?.standing !== "playing" ? words.goOnWithout : words.claim}
        </button>
      </p>
    );
  }
  return (
    <p class="room-note absence">
      <bdi role="alert">{mine && left <= 0 ? words.overdue : why}</bdi>
      {left > 0 && <Countdown label={words.clock} ms={patience.left} since={receivedAt} running={!paused} />}
    </p>
  );
}

export function Patience({ session, room }: InRoom) {
  const state = session.state.value;
  if (!state) return null;
  const awaited = state.patience?.for === "absence" ? state.view.to_act : undefined;
  const offline = (seat: number) =>
    seat !== awaited && room.seats[seat]?.away !== undefined && state.view.players[seat]?.standing === "playing";
  return (
    <>
      {namesIn(room).map(
        (name, seat) =>
          offline(seat) && (
            <p key={seat} class="room-note">
              <bdi role="status">{t().awayLine(name)}</bdi>
            </p>
          ),
      )}
      <Wait session={session} room={room} state={state} />
    </>
  );
}
