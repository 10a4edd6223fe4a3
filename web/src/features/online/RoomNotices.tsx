// On every screen: what a room wants of a player who is somewhere else, with the way back.
import { useEffect, useRef } from "preact/hooks";
import { address } from "../../core/router";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import { viewerOf } from "../../table/session";
import { chime, useSound } from "../../ui/sound";
import { collectGames } from "./awaited";
import { readCode, roomHref } from "./links";
import { alerts } from "./memory";
import { checkRecentRooms, presences, returnToSeats } from "./presence";
import { openSeats } from "./seats";
import type { RoomSession } from "./session";
import { t } from "./strings";

/** The screens that show the seats held, or the history. */
const SUMMARIES = ["", "online", "games"];

function callOf(session: RoomSession): keyof ReturnType<typeof t>["calls"] | undefined {
  const room = session.room.value;
  const state = session.state.value;
  if (!room || room.seat === null || !session.holdsSeat) return undefined;
  if (room.phase === "waiting") return room.seat === room.owner && openSeats(room) === 0 ? "full" : undefined;
  if (room.phase === "over") {
    return room.seats.some(({ rematch }) => rematch) && !room.seats[room.seat]?.rematch ? "again" : undefined;
  }
  if (!state || viewerOf(state.view)?.standing !== "playing") return undefined;
  if (state.clock?.ready) return state.clock.ready[room.seat] ? "playing" : "dealt";
  return state.view.to_act === room.seat ? "turn" : "playing";
}

function Call({ session }: { session: RoomSession }) {
  const call = callOf(session);
  const { path, rest } = address.value;
  const there = path === "room" && readCode(rest) === session.code;
  const last = useRef(call);
  useEffect(() => {
    if (call && call !== "playing" && call !== last.current && alerts.value.sound) chime();
    last.current = call;
  }, [call]);

  if (session.connection.status.value === "down" && (there || call)) {
    return host.status.value === "down" ? null : <p>{errorText({ code: "offline" })}</p>;
  }
  return call && !there ? (
    <p class={call === "playing" ? "room-call" : "room-call urgent"}>
      {t().calls[call]}
      <a class="button small primary" href={roomHref(session.code)}>
        {t().goBack}
      </a>
    </p>
  ) : null;
}

export function RoomNotices() {
  useEffect(returnToSeats, []);
  useSound(alerts.value.sound && presences.value.some((session) => session.holdsSeat));
  const { path } = address.value;
  useEffect(() => {
    if (!SUMMARIES.includes(path)) return;
    void checkRecentRooms();
    void collectGames();
  }, [path]);
  return presences.value.map((session) => <Call key={session} session={session} />);
}
