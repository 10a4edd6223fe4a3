// Under the result of a room's game: the score of the match, and the vote for another.
import { seating } from "../../board/seating";
import type { RoomSeat } from "../../protocol/messages";
import { t as playWords } from "../play/strings";
import { ChangeSettings, JoinForm, leaveFor } from "./actions";
import { Invite } from "./Invite";
import { Roster } from "./Roster";
import { isMatch, openSeats } from "./seats";
import type { InRoom, Room } from "./session";
import { t } from "./strings";
import { matchText, namesIn } from "./wording";

export function Score({ room }: { room: Room }) {
  const sitters = seating(room.settings.seats, room.seat);
  const winner = room.winner === undefined ? undefined : sitters[room.winner];
  const { games } = room.room;
  const progress = games ? t().gamesPlayed(room.played ?? 0, games) : matchText(room.room);
  return (
    <section class="score" aria-label={t().score}>
      <h3>{winner ? t().matchWon(winner.name) : room.match_over ? t().matchDrawn : progress}</h3>
      <dl>
        {room.seats.map(({ wins }, seat) => (
          <div key={seat}>
            <dt>
              <bdi>{sitters[seat]?.name}</bdi>
            </dt>
            <dd>{wins}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Vote({ session, room }: InRoom) {
  const people = (test: (seat: RoomSeat) => unknown) =>
    namesIn(room)
      .filter((_, i) => room.settings.seats[i]?.kind === "human" && room.seats[i] && test(room.seats[i]))
      .join(playWords().separator);
  const voted = room.seat !== null && room.seats[room.seat]?.rematch;
  const keen = people(({ rematch }) => rematch);
  return (
    <>
      {room.seat !== null && (
        <button
          type="button"
          class="button primary"
          aria-disabled={voted}
          onClick={() => voted || session.send({ type: "rematch" })}
        >
          {room.match_over ? t().rematch : t().nextGame}
        </button>
      )}
      <p role="status" class="vote">
        {voted ? t().waitingFor(people(({ rematch }) => !rematch)) : keen && t().wantsMore(keen)}
      </p>
      {room.seats.some(({ away }) => away !== undefined) && <Roster session={session} room={room} />}
    </>
  );
}

export function BetweenGames({ session, room }: InRoom) {
  return (
    <>
      {isMatch(room) && <Score room={room} />}
      {openSeats(room) === 0 ? (
        <Vote session={session} room={room} />
      ) : room.seat === null ? (
        <JoinForm session={session} />
      ) : room.quick ? (
        <p role="status">{t().opponentLeft}</p>
      ) : (
        <>
          <p role="status">{t().someoneLeft}</p>
          <Roster session={session} room={room} />
          <Invite code={room.code} />
          <ChangeSettings session={session} room={room} />
        </>
      )}
      {room.quick && room.seat !== null && (
        <button
          type="button"
          class={openSeats(room) > 0 ? "button primary" : "button"}
          onClick={() => leaveFor(session, "quick")}
        >
          {t().searchAgain}
        </button>
      )}
    </>
  );
}
