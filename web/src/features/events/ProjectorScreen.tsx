// "#/event-screen/CODE": the event for a hall. It needs no hand on it, and turns its own pages.
import { useEffect, useState } from "preact/hooks";
import type { Address } from "../../core/router";
import { PreferenceButtons } from "../../ui/PreferenceButtons";
import { QrCode } from "../../ui/QrCode";
import { useWakeLock } from "../../ui/useWakeLock";
import { Bracket } from "./Bracket";
import { Grid, hasCrossTable } from "./CrossTable";
import { currentRound, groupsOf, isBye, matchesOf } from "./draw";
import { codeIn, eventHref, eventLink } from "./links";
import { MatchList } from "./MatchList";
import { WithEvent } from "./parts";
import { Podium, RankTable } from "./Standings";
import type { EventView } from "./session";
import { t } from "./strings";
import { latestNotices, noticeText, progressText, titleOf } from "./wording";

const PAGE_MS = 8000;
/** What projector.css has room for. */
const NAMES_A_PAGE = 48;
const RANKS_A_PAGE = 16;
const TABLES_A_PAGE = 12;
const LARGEST_BRACKET = 16;
const LARGEST_CROSS_TABLE = 12;
/** A field of no more than this is drawn larger. */
const SMALL_FIELD = 8;

const pagesOf = <T,>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) => items.slice(page * size, (page + 1) * size));

function usePage<T>(pages: T[][]): T[] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return pages[turns % pages.length] ?? [];
}

function Entering({ event }: { event: EventView }) {
  return (
    <>
      <ul class="projector-names" aria-label={t().entrants}>
        {usePage(pagesOf(event.ranking, NAMES_A_PAGE)).map(({ id, name, status }) => (
          <li key={id} data-missing={status === "entered" || undefined}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <div class="projector-invite">
        <QrCode text={eventLink(event.code)} label={t().invitation.qr} />
        <p>
          {t().scanToEnter} <b translate={false}>{event.code}</b>
        </p>
      </div>
    </>
  );
}

function Playing({ event }: { event: EventView }) {
  const { about } = event;
  const round = currentRound(event);
  const groups = groupsOf(event);
  const ranks = usePage(groups.flatMap((rows) => pagesOf(rows, RANKS_A_PAGE)));
  const matches = matchesOf(event, (match) => match.round === round && !isBye(match));
  const tables = usePage(pagesOf(matches, TABLES_A_PAGE));
  const crossed = about.event.format !== "swiss" && groups.every((rows) => rows.length <= LARGEST_CROSS_TABLE);
  return (
    <>
      <div>
        {about.bracket.length > 0 ? (
          <Bracket event={event} most={LARGEST_BRACKET} />
        ) : crossed && hasCrossTable(event) ? (
          <Grid event={event} rows={ranks} />
        ) : (
          <RankTable event={event} rows={ranks} />
        )}
      </div>
      {about.phase === "finished" ? <Podium event={event} /> : <MatchList event={event} matches={tables} />}
    </>
  );
}

function Projection({ event }: { event: EventView }) {
  useWakeLock();
  const entering = event.about.phase === "entry";
  const notices = latestNotices(event).map((notice) => noticeText(event, notice));
  return (
    <div class="projector" data-small={event.ranking.length <= SMALL_FIELD || undefined}>
      <div class="projector-head">
        <h1>
          <a href={eventHref(event.code)}>
            <bdi>{titleOf(event)}</bdi>
          </a>
        </h1>
        <p role="status">{progressText(event)}</p>
        <PreferenceButtons />
        {!entering && <QrCode text={eventLink(event.code)} label={t().invitation.qr} />}
      </div>
      {entering ? <Entering event={event} /> : <Playing event={event} />}
      {notices.length > 0 && <p class="event-notices">{notices.join(" / ")}</p>}
    </div>
  );
}

export function ProjectorScreen({ rest }: Address) {
  // Whoever's computer it is, the hall sees nobody marked as "me".
  return <WithEvent code={codeIn(rest)}>{({ event }) => <Projection event={{ ...event, me: undefined }} />}</WithEvent>;
}
