// What the table can tell the judge. Each is one entry of the history, so each can be undone.
import { type Draft, draftOf, draftToText } from "../../builder/draft";
import { host } from "../../protocol/host";
import type { HostError, Ruling } from "../../protocol/messages";
import { fullTurn, held, released, started } from "./clock";
import { change, type Entry, type Note, session } from "./state";

const MOST_ENTRIES = 200;

/** Rejections that are a player's mistake. Any other is a slip in entering the cards, and is put right in the tray. */
const AGAINST_THE_FIELD = ["wrong_card_count", "too_small", "too_large", "over_max_cards"];

export type Position = Omit<Entry, "event">;

/** The field after the first `count` entries. A revolution is kept even while the field is not followed. */
export function position(count = session.value.entries.length): Position {
  const { top, field = null, reversed } = session.value.entries[count - 1] ?? {};
  return session.value.follow ? { top, field, reversed } : { field: null, reversed };
}

const nextTurn = () => started(fullTurn(session.value.turn));

const appended = (entries: readonly Entry[], ...more: Entry[]) => [...entries, ...more].slice(-MOST_ENTRIES);

export function setDraft(draft: Draft): void {
  change({ draft, clock: (draft.length > 0 ? held : released)(session.value.clock) });
}

export function note(event: Exclude<Note, "reverse">): void {
  const { entries, turn } = session.value;
  const after = { pass: position(), clear: { field: null, reversed: position().reversed }, new: { field: null } }[
    event
  ];
  const rest = event === "new" ? { clock: fullTurn(turn), draft: [] } : { clock: nextTurn() };
  change({ entries: appended(entries, { event, ...after }), ...rest });
}

export function setReversed(reversed: boolean): void {
  change({ entries: appended(session.value.entries, { event: "reverse", ...position(), reversed }) });
}

/** A play goes back to the tray, to be put right. */
export function undo(): void {
  const { entries, draft, turn } = session.value;
  const event = entries.at(-1)?.event;
  if (!event) return;
  const again = typeof event === "string" ? draft : draftOf(event.play);
  change({ entries: entries.slice(0, -1), draft: again, clock: fullTurn(turn) });
}

export const readPlay = (text: string) => {
  const { top, reversed } = position();
  return host.request({
    type: "read_for",
    text,
    rules: session.value.rules,
    field: top?.text,
    reversed,
  });
};

/** What the judge cannot see for itself. */
export interface Told {
  /** This corrects the last ruling, and replaces it. */
  again?: boolean;
  cleared?: boolean;
  goesOut?: boolean;
}

const standing = () => JSON.stringify([session.value.entries, draftToText(session.value.draft)]);

/** How the table stood when the ruling that is awaited was asked for. */
let asking: string | undefined;

/**
 * Gives the ruling once it is in the history, or else why there is none: "last_play?" if it needs `goesOut`.
 * A second tap while it waits gives nothing, and nor does a ruling that comes after the table has moved on.
 */
export async function judge(play: string, told: Told): Promise<Ruling | HostError | "last_play?" | undefined> {
  const asked = standing();
  if (asking === asked) return undefined;
  const { rules, penalise, entries } = session.value;
  let kept = told.again ? entries.slice(0, -1) : entries;
  let before = position(kept.length);
  if (told.cleared) {
    before = { field: null, reversed: before.reversed };
    kept = appended(kept, { event: "clear", ...before });
  }
  asking = asked;
  const reply = await host.request({
    type: "judge",
    play,
    rules,
    field: before.field ?? undefined,
    reversed: before.reversed,
    penalise_too_small: penalise,
    goes_out: told.goesOut,
  });
  if (asking === asked) asking = undefined;
  if (standing() !== asked) return undefined;
  if (reply.type === "error") return reply;
  const { type: _type, ...ruling } = reply;
  const rejected = ruling.verdict === "rejected";
  if (rejected && !AGAINST_THE_FIELD.includes(ruling.reason ?? "")) {
    return { type: "error", code: "rejected", reason: ruling.reason };
  }
  // Such a play is nearly always meant to win, so the table is asked before it is shown a foul.
  if (ruling.reason === "factors_required" && ruling.finish_matters && told.goesOut === undefined) return "last_play?";
  const top = ruling.verdict !== "legal" ? before.top : ruling.field ? ruling.play : undefined;
  const field = session.value.follow ? { top, field: ruling.field } : { field: null };
  const clock = rejected ? released(session.value.clock) : nextTurn();
  change({ entries: appended(kept, { event: ruling, ...field, reversed: ruling.reversed }), draft: [], clock });
  return ruling;
}

export const missedTheField = ({ reason }: Ruling): boolean =>
  reason !== "over_max_cards" && AGAINST_THE_FIELD.includes(reason ?? "");
