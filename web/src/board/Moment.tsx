// The cut, the revolution, the lone joker and the foul, played out over the field. The log tells screen readers.
import { useLayoutEffect, useState } from "preact/hooks";
import { BigNumber } from "../cards/BigNumber";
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
  for (let index = events.length - 1; index >= from; index--) {
    const event = events[index];
    if (event?.type === "fouled") return { index, event };
    if (event?.type === "played" && event.kind !== "prime" && event.kind !== "composite") return { index, event };
    if ((event?.type === "played" || event?.type === "passed") && event.seat === viewer) break;
  }
  return undefined;
}

interface Props {
  event: Momentous;
  sitters: readonly Sitter[];
  /** After the event. */
  reversed: boolean;
}

/** It covers the field, so a tap on it or Escape ends it early. */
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
    <div class={`moment ${kind}`} aria-hidden="true" style={{ "--count": cards }} onClick={() => setDismissed(true)}>
      <Icon name="close" />
      <div class="moment-cards">
        <PlayCards play={event.play} />
      </div>
      <strong class="moment-title">{t()[kind]}</strong>
      {event.type === "fouled" ? (
        <>
          <p class="moment-why">{/^[\d =×^]{1,40}$/.test(why) ? <BigNumber text={why} /> : <MathText text={why} />}</p>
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
