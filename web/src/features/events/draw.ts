// Who meets whom, read off the host's rows for the pages to lay out.
import type { Match, Score, Sides } from "../../protocol/messages";
import type { EventView, Ranked } from "./session";

export const isOpen = ({ state }: Match): boolean => state === "waiting" || state === "playing";
export const isBye = ({ sides }: Pick<Match, "sides">): boolean => sides.includes(null);
export const opponentIn = (sides: Sides, id: number): number | null => sides[sides[0] === id ? 1 : 0];

export const gamesPlayed = ({ wins, draws = 0, sealed = 0 }: Match): number => wins[0] + wins[1] + draws + sealed;

/** It has no score to show. */
export const isUnplayed = (match: Match): boolean =>
  isBye(match) || match.state === "waiting" || (match.state === "cut_short" && gamesPlayed(match) === 0);

/** The side that wins a match which ends with this score. */
export function winnerBy({ wins, absent }: Score): number | undefined {
  if (absent?.includes(true)) return absent.includes(false) ? absent.indexOf(false) : undefined;
  return wins[0] === wins[1] ? undefined : Number(wins[1] > wins[0]);
}

/** Those that have a place in the draw, by round and table. */
export const matchesOf = (event: EventView, wanted: (match: Match) => boolean): Match[] =>
  [...event.matches.values()]
    .filter((match) => match.state !== "annulled" && wanted(match))
    .sort((a, b) => a.round - b.round || a.slot - b.slot);

export const myMatch = (event: EventView): Match | undefined =>
  matchesOf(event, (match) => isOpen(match) && match.sides.some((id) => id === event.me?.id))[0];

export const inKnockout = ({ about }: EventView, round: number): boolean => !!about.rounds[round]?.among;

/** The knockout's matches whose players may have come from this one. */
export function matchesAfter(event: EventView, { round, slot }: Match): Match[] {
  const onItsWay = (later: Match) => !inKnockout(event, round) || later.slot === slot >> (later.round - round);
  return matchesOf(event, (later) => later.round > round && inKnockout(event, later.round) && onItsWay(later)).filter(
    (later) => !isBye(later),
  );
}

/** The round that is being played, or else the last that was. After a correction it may not be the latest. */
export const currentRound = (event: EventView): number =>
  matchesOf(event, isOpen)[0]?.round ?? event.about.rounds.length - 1;

/** Those in the draw, best first: block by block, or as one group. */
export function groupsOf({ about, ranking }: EventView): Ranked[][] {
  const drawn = ranking.filter(({ rank }) => rank > 0);
  if (about.event.format !== "blocks") return [drawn];
  const blocks = Array.from({ length: Math.max(0, ...drawn.map(({ block = 0 }) => block + 1)) }, (_, block) =>
    drawn.filter((entrant) => entrant.block === block).map((entrant) => ({ ...entrant, rank: entrant.blockRank })),
  );
  return blocks.map((members) => members.sort((a, b) => a.rank - b.rank));
}

/** An entrant, nobody (null), or someone who is not known yet (undefined). */
type Place = number | null | undefined;

export interface Slot {
  places: [Place, Place];
  match?: Match;
}

function goesOn({ places, match }: Slot): Place {
  if (match?.state !== "done") return undefined;
  return match.winner === undefined ? null : places[match.winner];
}

/** The knockout's rounds, to the final. Empty until it is drawn. */
export function bracketOf(event: EventView): Slot[][] {
  const first = event.about.rounds.filter(({ among }) => among === 0).length;
  const rounds: Slot[][] = [];
  for (let places: Place[] = event.about.bracket; places.length > 1; ) {
    const matches = matchesOf(event, ({ round }) => round === first + rounds.length);
    const slots = Array.from({ length: places.length / 2 }, (_, slot): Slot => {
      const match = matches.find((match) => match.slot === slot);
      return { places: match?.sides ?? [places[2 * slot], places[2 * slot + 1]], match };
    });
    rounds.push(slots);
    places = slots.map(goesOn);
  }
  return rounds;
}

/** After any match that is open now. `among` are those of whom one will be the opponent; none, for a rest. */
export type Outlook = { among: number[] } | "out" | "unknown";

export function outlookOf(event: EventView, id: number): Outlook {
  const rounds = bracketOf(event);
  if (rounds.length === 0) {
    const { next } = event.about;
    if (next.length === 0) return "unknown";
    const sides = next.find((sides) => sides.includes(id));
    const opponent = sides ? opponentIn(sides, id) : null;
    return { among: opponent === null ? [] : [opponent] };
  }
  const round = rounds.filter((slots) => slots.some(({ places }) => places.includes(id))).length - 1;
  const index = rounds[round]?.findIndex(({ places }) => places.includes(id)) ?? 0;
  const slot = rounds[round]?.[index];
  if (!slot || slot.match?.state === "done") return "out";
  if (slot.match) return "unknown";
  const side = slot.places[0] === id ? 1 : 0;
  const known = slot.places[side];
  const among: Place[] = known === undefined ? (rounds[round - 1]?.[2 * index + side]?.places ?? [undefined]) : [known];
  return among.includes(undefined) ? "unknown" : { among: among.flatMap((place) => place ?? []) };
}
