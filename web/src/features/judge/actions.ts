// What the table can tell the judge. Each is one entry of the history, so each can be undone.
import { type Draft, draftOf } from "../../builder/draft";
import { host } from "../../protocol/host";
import type { HostError, Ruling } from "../../protocol/messages";
import { fullTurn, held, released, started } from "./clock";
import { change, type Entry, type Note, session } from "./state";

const MOST_ENTRIES = 200;

/** Rejections that are a player's mistake. Any other is a slip in entering the cards, and is put right in the tray. */
const AGAINST_THE_FIELD = ["wrong_card_count", "too_small", "too_large", "over_max_cards"];

export type Position = Omit<Entry, "event">;

/** The field after the first `count` entries. */
export function position(count = session.value.entries.length): Position {
  const { top, field = null, reversed } = (session.value.follow && session.value.entries[count - 1]) || {};
  return { top, field, reversed };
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
  change({ entries: appended(entries, { event, ...after }), clock: event === "new" ? fullTurn(turn) : nextTurn() });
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

/** Something that the judge was not told before its last ruling, which it then replaces. */
export type Correction = "cleared" | "goes_out";

let asking = false;

/** Gives the ruling once it is in the history, or else why there is none. A second tap while it waits gives nothing. */
export async function judge(play: string, correction?: Correction): Promise<Ruling | HostError | undefined> {
  if (asking) return undefined;
  const { rules, penalise, entries } = session.value;
  let kept = correction ? entries.slice(0, -1) : entries;
  let before = position(kept.length);
  if (correction === "cleared") {
    before = { field: null, reversed: before.reversed };
    kept = appended(kept, { event: "clear", ...before });
  }
  asking = true;
  const reply = await host.request({
    type: "judge",
    play,
    rules,
    field: before.field ?? undefined,
    reversed: before.reversed,
    penalise_too_small: penalise,
    goes_out: correction === "goes_out",
  });
  asking = false;
  if (reply.type === "error") return reply;
  const { type: _type, ...ruling } = reply;
  const rejected = ruling.verdict === "rejected";
  if (rejected && !AGAINST_THE_FIELD.includes(ruling.reason ?? "")) {
    return { type: "error", code: "rejected", reason: ruling.reason };
  }
  const top = ruling.verdict !== "legal" ? before.top : ruling.field ? ruling.play : undefined;
  const after = session.value.follow ? { top, field: ruling.field, reversed: ruling.reversed } : before;
  const clock = rejected ? released(session.value.clock) : nextTurn();
  change({ entries: appended(kept, { event: ruling, ...after }), draft: [], clock });
  return ruling;
}

export const missedTheField = ({ reason }: Ruling): boolean =>
  reason !== "over_max_cards" && AGAINST_THE_FIELD.includes(reason ?? "");
