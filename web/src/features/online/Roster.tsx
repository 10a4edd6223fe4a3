// Who has each seat and how they stand, with what the viewer may do about it.
import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../board/Avatar";
import { levelName } from "../../board/seating";
import { notify } from "../../core/notices";
import { Confirm } from "../../ui/Confirm";
import { Bubble } from "./Reactions";
import { matchUnderWay } from "./seats";
import type { InRoom, Room } from "./session";
import { t } from "./strings";
import { namesIn, roomErrorText } from "./wording";

const STAND_IN = { kind: "bot", bot: "normal" } as const;

/** Whether the seat's player has been away so long that anyone may open it. The host does not announce the moment. */
function useGone({ seats, receivedAt }: Room, seat: number): boolean {
  const away = seats[seat]?.away;
  const [gone, setGone] = useState(false);
  useEffect(() => {
    setGone(away === 0);
    const timer = away ? setTimeout(() => setGone(true), receivedAt + away - performance.now()) : undefined;
    return () => clearTimeout(timer);
  }, [away, receivedAt]);
  return gone;
}

function SeatAction({ session, room, seat }: InRoom & { seat: number }) {
  const gone = useGone(room, seat);
  const [asking, setAsking] = useState(false);
  const owning = room.seat === room.owner;
  async function seatBot() {
    const seats = room.settings.seats.map((old, i) => (i === seat ? STAND_IN : old));
    const error = await session.send({ type: "configure", settings: { ...room.settings, seats } });
    if (error) notify(roomErrorText(error));
  }
  if (room.phase === "playing" || room.seat === null || room.seat === seat) return null;
  if (room.seats[seat]?.open) {
    return owning ? (
      <button type="button" class="button small" onClick={seatBot}>
        {t().addBot}
      </button>
    ) : null;
  }
  if (room.settings.seats[seat]?.kind !== "human" || !(owning || gone)) return null;
  const who = namesIn(room)[seat] ?? "";
  const kick = () => session.send({ type: "kick", seat });
  return (
    <>
      <button
        type="button"
        class="button small"
        aria-label={t().kickWho(who)}
        onClick={() => (matchUnderWay(room) ? setAsking(true) : kick())}
      >
        {t().kick}
      </button>
      {asking && (
        <Confirm
          title={t().kickTitle(who)}
          yes={t().kick}
          no={t().cancel}
          onYes={kick}
          onClose={() => setAsking(false)}
        >
          {t().scoreIsLost}
        </Confirm>
      )}
    </>
  );
}

export function Roster({ session, room }: InRoom) {
  const names = namesIn(room);
  return (
    <ol class="online-list roster">
      {room.seats.map(({ open, away, wins, rematch }, seat) => {
        const bot = room.settings.seats[seat]?.bot;
        const notes = [
          bot && levelName(bot),
          seat === room.seat && t().you,
          seat === room.owner && t().owner,
          room.phase !== "waiting" && t().winCount(wins),
          rematch && t().ready,
        ];
        return (
          <li key={seat} class={open ? "open" : undefined}>
            {open ? <span class="empty-seat" /> : <Avatar bot={bot} />}
            <span class="roster-name">
              {open ? t().openSeat : <bdi>{names[seat]}</bdi>}{" "}
              {!open && <small>{notes.filter(Boolean).join(" · ")}</small>}
            </span>
            {room.phase === "waiting" && <Bubble session={session} seat={seat} />}
            {away !== undefined && <span class="chip away">{t().away}</span>}
            <SeatAction session={session} room={room} seat={seat} />
          </li>
        );
      })}
    </ol>
  );
}
