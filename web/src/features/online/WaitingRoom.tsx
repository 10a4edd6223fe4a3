// A room before its game: who is here, what will be played, and the way in for those still to come.

import { RuleSummary } from "../../setup/RuleSummary";
import { useOptions } from "../../setup/useOptions";
import { Sending } from "../../table/Sending";
import { t as tableWords } from "../../table/strings";
import { t as playWords } from "../play/strings";
import { ChangeSettings, JoinForm, Leave, SoundSwitch } from "./actions";
import { EarlierGames } from "./EarlierGames";
import { Problem } from "./fields";
import { Invite } from "./Invite";
import { Reactions } from "./Reactions";
import { Roster } from "./Roster";
import { openSeats } from "./seats";
import type { InRoom, Room } from "./session";
import { t } from "./strings";
import { namesIn, roomSummary } from "./wording";

export function AllRules({ rules, players }: { rules: string; players: number }) {
  const { options } = useOptions(rules, players);
  return (
    <details class="more">
      <summary>{tableWords().tableRules}</summary>
      {options && <RuleSummary values={options.values} />}
    </details>
  );
}

function progress(room: Room): string {
  if (openSeats(room) > 0) return t().needPlayers(openSeats(room));
  if (room.seat === null) return t().roomFull;
  const offline = namesIn(room).filter((_, seat) => room.seats[seat]?.away !== undefined);
  if (offline.length > 0) return t().awayLine(offline.join(playWords().separator));
  return room.seat === room.owner ? t().allHere : t().waitForOwner(namesIn(room)[room.owner] ?? "");
}

export function WaitingRoom({ session, room }: InRoom) {
  const open = openSeats(room) > 0;
  const watching = room.seat === null;
  // It leads the page only while someone is still to come.
  const invite = !watching && <Invite code={room.code} />;
  return (
    <div class="page setup waiting-room">
      <h1>
        <bdi>{t().roomOf(namesIn(room)[room.owner] ?? "")}</bdi>
      </h1>
      {open && invite}
      <section class="panel">
        <div class="roster-head">
          <h2>{playWords().players}</h2>
          {room.spectators > 0 && <span class="chip plain">{t().spectators(room.spectators)}</span>}
          <Reactions session={session} room={room} />
        </div>
        <Roster session={session} room={room} />
      </section>
      <section class="panel">
        <div class="roster-head">
          <h2>{t().settings}</h2>
          {room.room.listed && <span class="chip plain">{t().isListed}</span>}
        </div>
        <p>{roomSummary(room)}</p>
        <AllRules rules={room.settings.rules} players={room.seats.length} />
        <SoundSwitch room={room} />
        {!watching && (
          <div class="row">
            <ChangeSettings session={session} room={room} />
            <Leave session={session} room={room} />
          </div>
        )}
      </section>
      <EarlierGames code={room.code} />
      {!open && invite}
      <div class="setup-go">
        <Problem error={session.refusal.value} />
        <Sending session={session} />
        {watching && open ? <JoinForm session={session} /> : <p role="status">{progress(room)}</p>}
        {room.seat === room.owner && !open && (
          <button type="button" class="button primary" onClick={() => session.send({ type: "start" })}>
            {t().start}
          </button>
        )}
      </div>
    </div>
  );
}
