// A player's own part of the page: entering, checking in, the call to a table, and what comes next.
import { useState } from "preact/hooks";
import type { Match } from "../../protocol/messages";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/controls";
import { NameField } from "../online/fields";
import { alerts, deviceSecret, playerName } from "../online/memory";
import { Awake } from "../online/RoomScreen";
import { t as onlineWords } from "../online/strings";
import { currentRound, isBye, isOpen, matchesOf, myMatch, opponentIn, outlookOf } from "./draw";
import { tableHref } from "./links";
import { keepEvent, keptEvent } from "./memory";
import { Action, Refusal, SecretDialog } from "./parts";
import type { EventView, InEvent, Ranked } from "./session";
import { t } from "./strings";
import { blockLetter, nameOf, outlookText, roundName } from "./wording";

function EntryForm({ session, event: { code, about } }: InEvent) {
  const [refusal, setRefusal] = useState<string>();
  async function enter(submission: Event) {
    submission.preventDefault();
    const name = playerName.value.trim();
    if (!name) return setRefusal(t().needName);
    const answer = await session.order({ type: "event_enter", code, name, device: deviceSecret() }, setRefusal);
    if (!answer) return;
    keepEvent(code, { player: answer.token });
    await session.follow();
  }
  return (
    <form class="event-entry" onSubmit={enter}>
      <div class="join">
        <NameField />
        <button type="submit" class="button primary">
          {t().enter}
        </button>
      </div>
      <Refusal text={refusal} />
      <p class="help">{about.phase === "entry" ? t().enterHelp : t().enterLateHelp}</p>
    </form>
  );
}

function NotEntered({ session, event }: InEvent) {
  const { code, about, roles } = event;
  const lapsed = keptEvent(code)?.player && <p class="event-notices">{t().entryLapsed}</p>;
  if (!about.open) return lapsed;
  const form = <EntryForm session={session} event={event} />;
  return (
    <>
      {lapsed}
      {about.phase === "entry" && !roles.commentator ? (
        <section class="panel">{form}</section>
      ) : (
        <details class="more">
          <summary>{about.phase === "entry" ? t().enterToo : t().enterLate}</summary>
          {form}
        </details>
      )}
    </>
  );
}

export function Call({ event, match }: { event: EventView; match: Match }) {
  const { about, code, me } = event;
  const side = match.sides[0] === me?.id ? 0 : 1;
  return (
    <section class="felt event-call" role="alert">
      <p>
        <small>{t().roundAndTable(roundName(about, match.round), match.slot + 1)}</small>
        <b>
          <bdi>{t().call(nameOf(event, opponentIn(match.sides, me?.id ?? -1)))}</bdi>
        </b>
      </p>
      {about.event.real_cards ? (
        <p>{match.first === side ? t().youBegin : t().theyBegin}</p>
      ) : (
        <a class="button primary" href={tableHref(code, match.id)}>
          {match.state === "playing" ? t().backToTable : t().toTable}
        </a>
      )}
    </section>
  );
}

function standingText({ about, ranking }: EventView, { rank, blockRank, block, points }: Ranked): string | undefined {
  const field = ranking.filter((other) => other.rank > 0);
  const knockout = about.bracket.length > 0;
  const noResults = field.every(({ matches }) => matches.every((count) => count === 0));
  if (rank === 0 || noResults || (knockout && about.phase !== "finished")) return undefined;
  if (knockout) return t().youRank(rank, field.length);
  const place = block === undefined ? t().youRank(rank, field.length) : t().youRankIn(blockRank, blockLetter(block));
  return `${place} · ${t().pointCount(points)}`;
}

/** What a player is waiting for, and whom they play next. */
export function whatNext(event: EventView, me: Ranked): string[] {
  const { about } = event;
  if (about.phase === "finished") return [t().thanks];
  if (me.status !== "playing") return [t().youAre[me.status]];
  const outlook = outlookOf(event, me.id);
  const next = outlookText(event, outlook);
  if (myMatch(event) || outlook === "out") return next ? [next] : [];
  const tables = matchesOf(event, isOpen).length;
  const round = currentRound(event);
  const played = matchesOf(event, (match) => match.round === round && !isBye(match) && match.sides.includes(me.id));
  const resting = tables > 0 && played.length === 0 ? [t().restNow] : [];
  const sealed = played.some(({ state }) => state === "sealed");
  return [
    ...resting,
    sealed ? t().resultSealed : (next ?? t().notPairedYet),
    tables > 0 ? t().tablesLeft(tables) : t().organiserStarts,
  ];
}

function Entered({ session, event, me, token }: InEvent & { me: Ranked; token: string }) {
  const [open, setOpen] = useState<"link" | "withdraw">();
  const close = () => setOpen(undefined);
  const match = myMatch(event);
  const active = event.about.phase !== "finished" && me.status !== "withdrawn";
  async function withdraw() {
    const done = await session.order({ type: "event_withdraw", token });
    if (done && me.rank === 0) keepEvent(event.code, { player: undefined });
  }
  return (
    <>
      {active && <Awake />}
      {match && <Call key={match.id} event={event} match={match} />}
      <section class="panel event-me" aria-label={onlineWords().you}>
        <p>
          <b>
            <bdi>{me.name}</bdi>
          </b>{" "}
          <span>{standingText(event, me)}</span>
        </p>
        <div role="status">
          {whatNext(event, me).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {active && me.status === "entered" && (
          <Action primary onClick={() => session.order({ type: "event_check_in", token })}>
            {t().checkIn}
          </Action>
        )}
        {active && (
          <details class="more">
            <summary>{t().myOptions}</summary>
            <div>
              <Switch label={t().sound} value={alerts.value.sound} onChange={(sound) => alerts.set({ sound })} />
              <Action onClick={() => setOpen("link")}>{t().myLink}</Action>
              <Action onClick={() => setOpen("withdraw")}>{t().withdraw}</Action>
            </div>
          </details>
        )}
      </section>
      {open === "link" && <SecretDialog title={t().myLink} help={t().myLinkHelp} token={token} onClose={close} />}
      {open === "withdraw" && (
        <Confirm title={t().withdrawMe} yes={t().withdraw} no={onlineWords().cancel} onYes={withdraw} onClose={close}>
          {me.rank > 0 && t().withdrawHelp}
        </Confirm>
      )}
    </>
  );
}

export function PlayerPanel({ session, event }: InEvent) {
  const { me, roles } = event;
  if (!me || !roles.player) return <NotEntered session={session} event={event} />;
  return <Entered session={session} event={event} me={me} token={roles.player} />;
}
