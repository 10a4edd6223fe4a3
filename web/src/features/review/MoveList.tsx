// Every turn on one line, with its grade once that is known.
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameAt, type Sitter } from "../../board/seating";
import { MathText } from "../../ui/MathText";
import type { Analysis } from "./analysis";
import { t } from "./strings";
import { GradeMark } from "./TurnPanel";
import { digitsBeside, moveText } from "./wording";

interface Props {
  analysis: Analysis;
  sitters: readonly Sitter[];
  step: number;
  onStep(step: number): void;
}

export function MoveList({ analysis, sitters, step, onStep }: Props) {
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which would move the page as well.
  useLayoutEffect(() => {
    const row = list.current?.children[step];
    if (row instanceof HTMLElement) list.current?.scrollTo(0, row.offsetTop - list.current.clientHeight / 2);
  }, [step]);
  const commented = new Set(analysis.positions.comments.map(({ after }) => Math.max(after - 1, 0)));
  const show = (index: number) => {
    onStep(index);
    document.querySelector(".turn-panel")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <ol ref={list} class="move-list" aria-label={t().moves}>
      {analysis.positions.turns.map((turn, index) => {
        const review = analysis.reviews.value.get(index);
        return (
          <li key={index}>
            <button type="button" aria-current={index === step || undefined} onClick={() => show(index)}>
              <small>{index + 1}</small> <bdi>{nameAt(sitters, turn.seat)}</bdi>{" "}
              <span class="move-text">
                <MathText text={moveText(turn)} />{" "}
                <small>
                  <MathText
                    text={turn.events.map((event) => ("play" in event ? digitsBeside(event.play) : "")).join("")}
                  />
                </small>
              </span>{" "}
              {commented.has(index) && (
                <span class="comment-mark" role="img" aria-label={t().comments}>
                  ※
                </span>
              )}
              {analysis.turningPoints.value.includes(index) && (
                <span class="turning-dot" role="img" aria-label={t().turningPoint} />
              )}
              {review && <GradeMark grade={review.grade} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
