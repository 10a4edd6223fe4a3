// Plays in the order that they are to be made, as cards with their digits beneath, and the cards that they leave.
import { Fragment } from "preact";
import { strings } from "../core/i18n";
import type { Play, Rank } from "../protocol/messages";
import { MathText } from "../ui/MathText";
import { CardRow, PlayCards } from "./CardRow";
import { faceOf, playText } from "./faces";
import "./planCards.css";

const t = strings(
  { out: "out", left: "left over", odds: "Odds of" },
  { out: "上がり", left: "残り", odds: "返される確率：" },
);

export function handAfter(hand: readonly Rank[], plays: readonly Pick<Play, "number" | "factors">[]): Rank[] {
  const left = [...hand];
  for (const { card } of plays.flatMap(({ number, factors = [] }) => [...number, ...factors.flat(2)])) {
    if (left.includes(card)) left.splice(left.indexOf(card), 1);
  }
  return left;
}

interface Props {
  plays: readonly Play[];
  /** What the plays are made from. With it, the plan says how it ends. */
  hand?: readonly Rank[];
  /** Makes a button of each play that the opponent may get to answer. */
  onOdds?(index: number): void;
}

export function PlanCards({ plays, hand, onOdds }: Props) {
  const left = hand && handAfter(hand, plays);
  return (
    <span class="plan-cards">
      {plays.map((play, i) => {
        const out = left?.length === 0 && i === plays.length - 1;
        const shown = (
          <>
            <PlayCards play={play} />
            <small>
              <MathText text={playText(play)} /> {out && <b>{t().out}</b>}
            </small>
          </>
        );
        return (
          <Fragment key={i}>
            {i > 0 && <span class="card-sign">→</span>}
            {onOdds && !out ? (
              <button type="button" onClick={() => onOdds(i)}>
                <span class="sr-only">{t().odds}</span>
                {shown}
              </button>
            ) : (
              <span>{shown}</span>
            )}
          </Fragment>
        );
      })}
      {!!left?.length && (
        <span class="plan-cards-left">
          <CardRow faces={left.map(faceOf)} />
          <small>{t().left}</small>
        </span>
      )}
    </span>
  );
}
