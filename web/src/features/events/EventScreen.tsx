// "#/event/CODE": the one page that everyone is sent to. A player's and an organiser's own parts come first.
import { useState } from "preact/hooks";
import type { Address } from "../../core/router";
import { Segmented } from "../../ui/controls";
import { Invite } from "../online/Invite";
import { AboutEvent } from "./AboutEvent";
import { Bracket } from "./Bracket";
import { CrossTable, hasCrossTable } from "./CrossTable";
import { matchesOf } from "./draw";
import { EntrantDialog } from "./EntrantDialog";
import { EntrantList } from "./EntrantList";
import { codeIn, eventLink } from "./links";
import { MatchDialog } from "./MatchDialog";
import { Rounds } from "./MatchList";
import { OrganiserPanel } from "./OrganiserPanel";
import { PlayerPanel } from "./PlayerPanel";
import { WithEvent } from "./parts";
import { Podium, Standings } from "./Standings";
import type { EventView, InEvent } from "./session";
import { t } from "./strings";
import { latestNotices, noticeText, progressText, titleOf } from "./wording";

function Notices({ event }: { event: EventView }) {
  const latest = latestNotices(event);
  if (latest.length === 0) return null;
  const earlier = event.notices.slice(0, -latest.length).reverse();
  return (
    <section class="event-notices" aria-label={t().announcements}>
      <div role="status">
        {latest.map((notice) => (
          <p key={notice.id}>{noticeText(event, notice)}</p>
        ))}
      </div>
      {earlier.length > 0 && (
        <details class="more">
          <summary>{t().earlierNotices(earlier.length)}</summary>
          <div>
            {earlier.map((notice) => (
              <p key={notice.id}>{noticeText(event, notice)}</p>
            ))}
          </div>
        </details>
      )}
    </section>
  );
}

type Tab = "bracket" | "standings" | "cross" | "matches";

interface ResultsProps extends InEvent {
  onEntrant(id: number): void;
  onMatch(id: number): void;
}

function Results({ session, event, onEntrant, onMatch }: ResultsProps) {
  const tabs: Tab[] = [
    ...(event.about.bracket.length > 0 ? (["bracket"] as const) : []),
    "standings",
    ...(hasCrossTable(event) ? (["cross"] as const) : []),
    "matches",
  ];
  // Whoever runs or describes the event works from its matches.
  const unfinished = matchesOf(event, ({ state }) => state === "cut_short").length > 0;
  const working = event.roles.commentator && (event.about.phase !== "finished" || unfinished) && "matches";
  const [chosen, choose] = useState<Tab>();
  const tab = chosen && tabs.includes(chosen) ? chosen : working || tabs[0] || "standings";
  return (
    <section class="panel event-results">
      <Segmented<Tab>
        label={t().show}
        value={tab}
        choices={tabs.map((tab) => [tab, t().tabs[tab]])}
        onChange={choose}
      />
      {tab === "bracket" && <Bracket event={event} onMatch={onMatch} />}
      {tab === "standings" && <Standings event={event} onEntrant={onEntrant} />}
      {tab === "cross" && <CrossTable event={event} onMatch={onMatch} />}
      {tab === "matches" && <Rounds session={session} event={event} onMatch={onMatch} />}
    </section>
  );
}

function EventPage({ session, event }: InEvent) {
  const [open, setOpen] = useState<{ entrant?: number; match?: number }>({});
  const onEntrant = (entrant: number) => setOpen({ entrant });
  const onMatch = (match: number) => setOpen({ match });
  const close = () => setOpen({});
  const { code, about, roles } = event;
  const entrant = event.ranking.find(({ id }) => id === open.entrant);
  const match = event.matches.get(open.match ?? -1);
  const inviting = !!roles.organiser && about.phase === "entry";
  const invite = <Invite code={code} url={eventLink(code)} words={t().invitation} />;
  return (
    <div class="page event">
      <div class="event-head">
        <h1>
          <bdi>{titleOf(event)}</bdi>
        </h1>
        <p role="status">{progressText(event)}</p>
      </div>
      {inviting && invite}
      <PlayerPanel session={session} event={event} />
      {roles.organiser && <OrganiserPanel session={session} event={event} token={roles.organiser} />}
      {about.event.commentary && about.phase !== "finished" && (
        <p class="event-notices">{roles.commentator && !event.me ? t().youCommentate : t().commentaryIsOn}</p>
      )}
      <Podium event={event} />
      <Notices event={event} />
      <EntrantList event={event} onEntrant={onEntrant} />
      {about.rounds.length > 0 && <Results session={session} event={event} onEntrant={onEntrant} onMatch={onMatch} />}
      <AboutEvent event={event} />
      {!inviting && invite}
      {entrant && <EntrantDialog session={session} event={event} entrant={entrant} onMatch={onMatch} onClose={close} />}
      {match && <MatchDialog session={session} event={event} match={match} onClose={close} />}
    </div>
  );
}

export function EventScreen({ rest }: Address) {
  return <WithEvent code={codeIn(rest)}>{(props) => <EventPage key={rest} {...props} />}</WithEvent>;
}
