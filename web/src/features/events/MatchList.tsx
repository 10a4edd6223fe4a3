// Matches as lines: who plays, the score so far, and who has yet to sit down.
import { useEffect, useState } from "preact/hooks";
import { lookUp } from "../../core/i18n";
import type { Match } from "../../protocol/messages";
import { Select } from "../../ui/controls";
import { currentRound, isBye, isOpen, isUnplayed, matchesOf } from "./draw";
import type { EventView, InEvent } from "./session";
import { t } from "./strings";
import { nameOf, roundName, scoreText } from "./wording";

function sideNote(match: Match, side: number, realCards: boolean): string | undefined {
  if (match.absent?.[side]) return t().absent;
  if (!isOpen(match)) return undefined;
  if (realCards) return match.first === side ? t().begins : undefined;
  return match.seated?.[side] === false ? t().notSeated : undefined;
}

function MatchLine({ event, match }: { event: EventView; match: Match }) {
  const player = (side: number) => (
    <span class="match-side" data-won={match.winner === side || undefined}>
      <bdi>{nameOf(event, match.sides[side])}</bdi> <small>{sideNote(match, side, event.about.event.real_cards)}</small>
    </span>
  );
  const state = lookUp(t().matchStates, match.state);
  return (
    <>
      {player(0)}{" "}
      <span class="match-score">
        {isUnplayed(match) ? "–" : match.state === "sealed" ? "?–?" : scoreText(match)}{" "}
        {state && <small class="chip">{state}</small>}
      </span>{" "}
      {player(1)}
    </>
  );
}

interface Props {
  event: EventView;
  matches: Match[];
  /** Each is marked with its round, in place of its table. */
  byRound?: boolean;
  onMatch?(id: number): void;
}

export function MatchList({ event, matches, byRound, onMatch }: Props) {
  return (
    <ul class="match-list">
      {matches.map((match) => {
        const line = (
          <>
            <small class="match-place">
              {byRound ? roundName(event.about, match.round) : !isBye(match) && t().table(match.slot + 1)}
            </small>{" "}
            <MatchLine event={event} match={match} />
          </>
        );
        return (
          <li key={match.id} data-me={match.sides.some((id) => id === event.me?.id) || undefined}>
            {onMatch && !isBye(match) ? (
              <button type="button" class="match-line" onClick={() => onMatch(match.id)}>
                {line}
              </button>
            ) : (
              <div class="match-line">{line}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Unless another is chosen, it goes along with the round being played. */
export function Rounds({ session, event, onMatch }: InEvent & Pick<Props, "onMatch">) {
  const [chosen, choose] = useState<number>();
  const current = currentRound(event);
  const round = chosen ?? current;
  const partial = !event.matches.has(0);
  useEffect(() => void (partial && session.loadRound(round)), [partial, round]);
  const matches = matchesOf(event, (match) => match.round === round).sort((a, b) => +isBye(a) - +isBye(b));
  return (
    <>
      <Select
        label={t().whichRound}
        value={round}
        choices={event.about.rounds.map((_, round) => [round, roundName(event.about, round)] as const)}
        onChange={(round) => choose(round === current ? undefined : round)}
      />
      <MatchList event={event} matches={matches} onMatch={onMatch} />
      {matches.some(({ sealed }) => sealed) && <p class="help">{t().scoresLag}</p>}
    </>
  );
}
