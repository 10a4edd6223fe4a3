// One match: the ways to watch it and to replay its games, and the organiser's ruling on it.
import type { Match } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Dialog } from "../../ui/Dialog";
import { playedHref } from "../online/links";
import { t as onlineWords } from "../online/strings";
import { t as reviewWords } from "../review/strings";
import { isOpen, myMatch } from "./draw";
import { commentaryHref, tableHref } from "./links";
import { MatchList } from "./MatchList";
import { Refusal } from "./parts";
import { RulingForm } from "./RulingForm";
import type { EventView, InEvent } from "./session";
import { t } from "./strings";
import { eventErrorText, nameOf, roundName } from "./wording";

interface OfMatch {
  event: EventView;
  match: Match;
}

function Games({ event, match }: OfMatch) {
  const { answer, error } = useAnswer({ type: "event_games", code: event.code, match: match.id });
  if (!answer) return <Refusal text={error && eventErrorText(error)} />;
  return (
    <>
      <ul class="online-list">
        {answer.games.map(({ replay, first, winner, tables }, i) => (
          <li key={replay}>
            <a class="listing" href={playedHref(replay)}>
              <span>
                <b>{reviewWords().gameNumber(i + 1)}</b>{" "}
                <bdi>{winner === undefined ? t().drawn : reviewWords().wonBy(nameOf(event, match.sides[winner]))}</bdi>
                <small>{t().begunBy(nameOf(event, match.sides[first]))}</small>
                {tables && <small>{t().sameDeal(tables[0], tables[0] + tables[1] + tables[2])}</small>}
              </span>
              <span class="button small">{onlineWords().replay}</span>
            </a>
          </li>
        ))}
      </ul>
      {answer.sealed > 0 && <p class="help">{t().sealedGames(answer.sealed)}</p>}
    </>
  );
}

function WaysIn({ event, match }: OfMatch) {
  const { code, about, roles, me } = event;
  const mine = myMatch(event)?.id === match.id;
  if (about.event.duplicate && !mine) return <p class="help">{t().errors.sealed}</p>;
  return (
    <>
      <a class={mine ? "button primary" : "button"} href={tableHref(code, match.id)}>
        {mine ? t().toTable : onlineWords().watch}
      </a>
      {about.event.commentary && roles.commentator && me?.status !== "playing" && (
        <a class="button" href={commentaryHref(code, match.id)}>
          {t().commentate}
        </a>
      )}
    </>
  );
}

export function MatchDialog({ session, event, match, onClose }: InEvent & OfMatch & { onClose(): void }) {
  const { about, roles } = event;
  const onScreens = !about.event.real_cards;
  const annulled = match.state === "annulled";
  return (
    <Dialog title={roundName(about, match.round)} onClose={onClose}>
      <MatchList event={event} matches={[match]} />
      {onScreens && match.ruled && <p class="help">{t().wasRuled}</p>}
      {annulled && <p class="help">{t().wasAnnulled}</p>}
      {match.state === "cut_short" && <p class="help">{t().wasCutShort}</p>}
      {onScreens && isOpen(match) && <WaysIn event={event} match={match} />}
      {onScreens && (
        <Games key={`${match.wins} ${match.draws} ${match.sealed} ${match.state}`} event={event} match={match} />
      )}
      {roles.organiser && !annulled && (
        <RulingForm session={session} event={event} token={roles.organiser} match={match} onDone={onClose} />
      )}
    </Dialog>
  );
}
