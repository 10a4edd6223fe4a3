// A room's game: the usual table, with the score, absences and reactions at its seats.
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { OwnTable } from "../play/OwnTable";
import { ReviewLink } from "../review/ReviewLink";
import { ChangeSettings, Leave, SoundSwitch } from "./actions";
import { BetweenGames } from "./BetweenGames";
import { EarlierGames } from "./EarlierGames";
import { Invite } from "./Invite";
import { playedLink } from "./links";
import { Patience } from "./Patience";
import { Bubble, Reactions } from "./Reactions";
import { Roster } from "./Roster";
import { isMatch } from "./seats";
import type { InRoom } from "./session";
import { t } from "./strings";
import { matchText, roomSummary } from "./wording";

function RoomTools({ session, room }: InRoom) {
  const [open, setOpen] = useState(false);
  const label = room.spectators > 0 ? `${t().room}: ${t().spectators(room.spectators)}` : t().room;
  return (
    <div class="room-tools">
      <Reactions session={session} room={room} />
      <button type="button" class="button quiet" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <Icon name="people" />
        {room.spectators > 0 && <small>{room.spectators}</small>}
      </button>
      {open && (
        <Dialog title={t().room} onClose={() => setOpen(false)}>
          <p>{roomSummary(room)}</p>
          <Roster session={session} room={room} />
          <SoundSwitch room={room} />
          <EarlierGames key={room.replay} code={room.code} />
          <Invite code={room.code} />
          <div class="row">
            <ChangeSettings session={session} room={room} />
            <Leave session={session} room={room} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function SeatMarks({ session, room, seat }: InRoom & { seat: number }) {
  const { wins = 0, away } = room.seats[seat] ?? {};
  return (
    <>
      {isMatch(room) && wins > 0 && (
        <span class="seat-wins" role="img" aria-label={`${t().winCount(wins)} (${matchText(room.room)})`}>
          ★{wins}
        </span>
      )}
      {away !== undefined && <span class="sr-only seat-away">{t().away}</span>}
      <Bubble session={session} seat={seat} />
    </>
  );
}

export function RoomTable({ session, room }: InRoom) {
  const { replay } = room;
  return (
    <OwnTable
      session={session}
      chips={<RoomTools session={session} room={room} />}
      seatExtra={(seat) => <SeatMarks session={session} room={room} seat={seat} />}
      coach={
        room.phase === "playing" && (
          <>
            {room.seat === null && <p class="room-note">{t().watching}</p>}
            <Patience session={session} room={room} />
          </>
        )
      }
      again={<BetweenGames session={session} room={room} />}
      afterwards={
        <>
          <ReviewLink session={session} />
          {replay && (
            <button type="button" class="button" onClick={() => copyText(playedLink(replay))}>
              <Icon name="link" />
              {t().copyReplay}
            </button>
          )}
          <Leave session={session} room={room} />
        </>
      }
    />
  );
}
