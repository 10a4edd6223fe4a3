// The cut, the revolution and the lone joker, played out over the field, and the foul, told under it.
// The log tells screen readers.
import { useLayoutEffect, useState } from "preact/hooks";
import { PlayCards } from "../cards/CardRow";
import { digitsOf } from "../cards/faces";
import type { GameEvent } from "../protocol/messages";
import { Icon } from "../ui/Icon";
import { MathText } from "../ui/MathText";
import { nameAt, type Sitter } from "./seating";
import { t } from "./strings";
import { briefFaultText } from "./wording";
import "./moment.css";

type Momentous = Extract<GameEvent, { type: "played" | "fouled" }>;

/** The latest event from number `from` on that deserves a moment. The viewer's next move ends it. */
export function findMoment(events: readonly GameEvent[], from: number, viewer?: number | null) {
  let fieldChanged = false;
  for (let index = events.length - 1; index >= from; index--) {
    const event = events[index];
    if (event?.type === "fouled") return { index, event };
    // It would hide a later play, which has to be answered.
    if (event?.type === "played" && event.kind !== "prime" && event.kind !== "composite") {
      return fieldChanged ? undefined : { index, event };
    }
    if ((event?.type === "played" || event?.type === "passed") && event.seat === viewer) break;
    fieldChanged ||= event?.type === "played";
  }
  return undefined;
}

interface Props {
  event: Momentous;
  sitters: readonly Sitter[];
  /** After the event. */
  reversed: boolean;
}

/** It lasts as long as its animation, unless a tap on it or Escape ends it early. */
export function Moment({ event, sitters, reversed }: Props) {
  const [dismissed, setDismissed] = useState(false);
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && setDismissed(true);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const kind = event.type === "fouled" ? "foul" : event.kind;
  if (dismissed || kind === "prime" || kind === "composite") return null;
  const cards = event.play.number.length + (event.play.factors ?? []).flat(2).length;
  const why = event.type === "fouled" ? briefFaultText(event, digitsOf(event.play.number)) : "";
  return (
    <div
      class={`moment ${kind}`}
      aria-hidden="true"
      style={{ "--count": cards }}
      onClick={() => setDismissed(true)}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setDismissed(true)}
    >
      <Icon name="close" />
      <div class="moment-cards">
        <PlayCards play={event.play} />
      </div>
      <strong class="moment-title">{t()[kind]}</strong>
      {event.type === "fouled" ? (
        <>
          <b class="moment-why">
            <MathText text={why} />
          </b>
          <p>
            <bdi>{nameAt(sitters, event.seat)}</bdi> · {t().penalty(event.penalty.length, event.shortfall)}
          </p>
        </>
      ) : (
        <p>{kind !== "revolution" ? t().clears : reversed ? t().smallerWins : t().greaterWins}</p>
      )}
    </div>
  );
}
