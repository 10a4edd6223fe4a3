// "#/event-table/CODE/MATCH": a match's table, for its two players and for those who watch.
import { useEffect, useState } from "preact/hooks";
import type { Address } from "../../core/router";
import type { Match } from "../../protocol/messages";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { awaitGame, awaitSealedGame, collectGames } from "../online/awaited";
import { Score } from "../online/BetweenGames";
import { Patience } from "../online/Patience";
import { Reactions } from "../online/Reactions";
import { Awake, Framed } from "../online/RoomScreen";
import { SeatMarks } from "../online/RoomTable";
import type { Room, RoomSession } from "../online/session";
import { t as onlineWords } from "../online/strings";
import { namesIn, roomSummary } from "../online/wording";
import { OwnTable } from "../play/OwnTable";
import { t as playWords } from "../play/strings";
import { ReviewLink } from "../review/ReviewLink";
import { gamesPlayed, isOpen, myMatch, winnerBy } from "./draw";
import { useFixture } from "./fixture";
import { codeIn, eventHref, matchIn } from "./links";
import { Call, whatNext } from "./PlayerPanel";
import { Action, Message, WithEvent } from "./parts";
import { Standings } from "./Standings";
import type { EventView, InEvent } from "./session";
import { t } from "./strings";
import { pairText, roundName, titleOf } from "./wording";

interface AtTable {
  event: EventView;
  match: Match;
  table: RoomSession;
  room: Room;
}

/** Why no game is being dealt, unless it is only that the players have yet to ask. */
function holdUp({ event, room }: Pick<AtTable, "event" | "room">): string | undefined {
  if (event.about.paused) return t().tablePaused;
  const missing = namesIn(room).filter((_, seat) => room.seats[seat]?.away !== undefined);
  return missing.length > 0 ? t().waitingAtTable(missing.join(playWords().separator)) : undefined;
}

function BeforeDeal({ event, match, room }: Omit<AtTable, "table" | "room"> & { room: Room | null }) {
  return (
    <Framed back={[eventHref(event.code), t().toEvent]}>
      <div class="page">
        <section class="felt quick">
          <p>{t().roundAndTable(roundName(event.about, match.round), match.slot + 1)}</p>
          <h1>
            <bdi>{pairText(event, match.sides)}</bdi>
          </h1>
          <p role="status">{(room && holdUp({ event, room })) ?? t().loading}</p>
        </section>
        {room && <p>{roomSummary(room)}</p>}
        {room && room.seat !== null && <p class="help">{t().dealtWhenBoth}</p>}
        {event.about.event.commentary && <p class="event-notices">{t().commentaryIsOn}</p>}
      </div>
    </Framed>
  );
}

function AfterMatch({ event }: Pick<AtTable, "event">) {
  const next = myMatch(event);
  return (
    <>
      {next ? (
        <Call event={event} match={next} />
      ) : (
        <div role="status">{event.me && whatNext(event, event.me).map((line) => <p key={line}>{line}</p>)}</div>
      )}
      <a class={next ? "button" : "button primary"} href={eventHref(event.code)}>
        {t().toEvent}
      </a>
    </>
  );
}

function AfterGame({ event, match, table, room }: AtTable) {
  if (!isOpen(match)) {
    const seats = room.seats.map((seat, side) => ({ ...seat, wins: match.wins[side] ?? 0 }));
    // Only its own table knows the score of a sealed match.
    const [a = 0, b = 0] = room.seats.map(({ wins }) => wins);
    return (
      <>
        {match.state === "done" && <Score room={{ ...room, seats, match_over: true, winner: match.winner }} />}
        {match.state === "sealed" && <Score room={{ ...room, match_over: true, winner: winnerBy({ wins: [a, b] }) }} />}
        <AfterMatch event={event} />
      </>
    );
  }
  // Only the event knows whether there is another game, once it has counted this one.
  const counted = gamesPlayed(match) >= (room.played ?? 0);
  const voted = room.seat !== null && room.seats[room.seat]?.rematch;
  return (
    <>
      <Score room={room} />
      {counted && room.seat !== null && !voted && (
        <Action primary onClick={() => table.send({ type: "rematch" })}>
          {onlineWords().nextGame}
        </Action>
      )}
      <p role="status">{counted && (holdUp({ event, room }) ?? t().nextGameSoon)}</p>
    </>
  );
}

function Tools({ event, table, room }: AtTable) {
  const [open, setOpen] = useState(false);
  return (
    <div class="room-tools">
      <Reactions session={table} room={room} />
      <button type="button" class="button quiet" aria-label={t().tabs.standings} onClick={() => setOpen(true)}>
        <Icon name="trophy" />
      </button>
      {open && (
        <Dialog title={titleOf(event)} onClose={() => setOpen(false)}>
          <p>{roomSummary(room)}</p>
          <a class="button" href={eventHref(event.code)}>
            {t().toEvent}
          </a>
          {room.seat !== null && room.phase === "playing" && <p class="help">{t().gameGoesOn}</p>}
          <Standings event={event} />
        </Dialog>
      )}
    </div>
  );
}

function useHistory(room: Room | null, code: string, match: number): void {
  const replay = room?.replay ?? room?.next_replay;
  const game = (room?.played ?? 0) + (room?.phase === "playing" ? 1 : 0);
  useEffect(() => {
    if (!room || room.seat === null || room.phase === "waiting") return;
    if (replay) awaitGame(replay, room.seat);
    else awaitSealedGame({ code, match, game }, room.seat);
    if (room.phase !== "playing") void collectGames();
  }, [replay, game, room?.phase]);
}

function Table({ session, event, match }: InEvent & { match: Match }) {
  const mine = match.sides.some((id) => id === event.me?.id);
  const [token] = useState(mine ? event.roles.player : undefined);
  const table = useFixture({ session, event }, match.id, token);
  const room = table.room.value;
  useHistory(room, event.code, match.id);
  if (!room || room.phase === "waiting" || table.failure.value) {
    return <BeforeDeal event={event} match={match} room={room} />;
  }
  const at = { event, match, table, room };
  const playing = room.phase === "playing";
  return (
    <OwnTable
      session={table}
      chips={<Tools {...at} />}
      seatExtra={(seat) => <SeatMarks session={table} room={room} seat={seat} />}
      coach={
        playing && (
          <>
            {room.seat === null && <p class="room-note">{onlineWords().watching}</p>}
            {room.seat !== null && room.fixture?.commentary && <p class="room-note">{t().handsAreShown}</p>}
            <Patience session={table} room={room} />
          </>
        )
      }
      again={<AfterGame {...at} />}
      afterwards={room.fixture?.sealed ? <p class="help">{t().keepTheDeal}</p> : <ReviewLink session={table} />}
    />
  );
}

export function MatchScreen({ rest }: Address) {
  return (
    <WithEvent code={codeIn(rest)}>
      {({ session, event }) => {
        const match = event.matches.get(matchIn(rest));
        if (!match) return <Message text={t().noMatch} />;
        return (
          <>
            <Awake />
            <Table key={rest} session={session} event={event} match={match} />
          </>
        );
      }}
    </WithEvent>
  );
}
