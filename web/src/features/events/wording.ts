// Events, their results and their errors in words.
import { lookUp } from "../../core/i18n";
import type { About, EventNotice, EventSetup, HostError, Score, Sides } from "../../protocol/messages";
import { matchText, roomErrorText, roomSummary } from "../online/wording";
import { currentRound, type Outlook } from "./draw";
import type { EventView } from "./session";
import { t } from "./strings";

export const eventErrorText = (error: HostError): string => lookUp(t().errors, error.code) ?? roomErrorText(error);

export const titleOf = ({ about }: EventView): string => about.event.title || t().formats[about.event.format];

export const nameOf = ({ entrants }: EventView, id: number | null | undefined): string =>
  id === null ? t().bye : (entrants.get(id ?? -1)?.name ?? "");

export const pairText = (event: EventView, [a, b]: Sides): string => t().versus(nameOf(event, a), nameOf(event, b));

/** A, B, … Z, AA, AB, … */
export const blockLetter = (block: number): string =>
  (block >= 26 ? blockLetter(Math.floor(block / 26) - 1) : "") + String.fromCharCode(65 + (block % 26));

export const knockoutRoundName = (among: number): string => lookUp(t().lastRounds, `${among}`) ?? t().roundOf(among);

export function roundName({ rounds }: About, round: number): string {
  const among = rounds[round]?.among;
  return among ? knockoutRoundName(among) : t().round(round + 1);
}

export function progressText(event: EventView): string {
  const { about } = event;
  if (about.phase === "entry") return t().entryOpen(event.ranking.length);
  if (about.phase === "finished") return about.stopped ? t().stopped : t().finished;
  const round = currentRound(event);
  const name = about.rounds[round]?.among ? roundName(about, round) : t().roundOutOf(round + 1, about.group_rounds);
  return about.paused ? t().pausedIn(name) : about.phase === "held" ? t().roundOver(name) : name;
}

/** As the player on `side` would say it. */
export function scoreText({ wins, draws, absent }: Score, side = 0): string {
  if (absent?.[0] && absent[1]) return t().bothAbsent;
  const score = `${wins[side]}–${wins[1 - side]}`;
  return draws ? t().withDraws(score, draws) : score;
}

function rulingText(event: EventView, sides: Sides, score?: Score): string {
  const absentees = sides.filter((_, side) => score?.absent?.[side]);
  if (absentees.length === 1) return t().noShow(nameOf(event, absentees[0]));
  return score ? scoreText(score) : "";
}

export function noticeText(event: EventView, notice: EventNotice): string {
  const { sides = [null, null], round = 0, entrant, note } = notice;
  const text = lookUp(
    t().notices,
    notice.kind,
  )?.({
    who:
      entrant === undefined
        ? t().matchIn(roundName(event.about, round), pairText(event, sides))
        : nameOf(event, entrant),
    before: rulingText(event, sides, notice.before),
    after: rulingText(event, sides, notice.after),
  });
  return note ? t().withNote(text ?? "", note) : (text ?? "");
}

/** The last notice, or a last correction together with what it annulled and restored. */
export function latestNotices({ notices }: EventView): EventNotice[] {
  const cause = notices.filter(({ kind }) => kind !== "annulled" && kind !== "reinstated").at(-1);
  return notices.slice(cause?.kind === "corrected" ? notices.indexOf(cause) : -1);
}

export function outlookText(event: EventView, outlook: Outlook): string | undefined {
  if (typeof outlook === "string") return outlook === "out" ? t().knockedOut : undefined;
  const [a, b] = outlook.among.map((id) => nameOf(event, id));
  if (a === undefined) return t().restNext;
  return t().nextIs(b === undefined ? a : t().winnerOf(t().versus(a, b)));
}

/** The length of each kind of match that it has. */
function lengthText(setup: EventSetup): string {
  const { format, wins, late_wins, late_from } = setup;
  const late = late_wins > 0 && t().lateLength(knockoutRoundName(late_from), matchText({ wins: late_wins }));
  return [
    matchText(setup),
    format === "blocks" && t().knockoutLength(matchText({ wins })),
    (format === "blocks" || format === "knockout") && late,
  ]
    .filter(Boolean)
    .join(" · ");
}

export const termsText = (setup: EventSetup): string =>
  roomSummary({ settings: setup.settings, room: setup }, lengthText(setup));

export function formatText({ format, rounds, blocks, advance }: EventSetup): string {
  if (format === "blocks") return t().blocksOf(blocks, advance);
  return format === "swiss" && rounds > 0 ? t().swissOf(rounds) : t().systems[format];
}

/** In the order in which they apply. */
export function tieBreaks({ format, duplicate }: EventSetup): string[] {
  const words = t().tieBreaks;
  return [...(duplicate ? [words.field] : []), format === "swiss" ? words.opponents : words.mutual, ...words.games];
}
