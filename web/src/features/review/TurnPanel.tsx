// What was done at this step, and what the review makes of it.
import type { ComponentChildren } from "preact";
import { nameAt, type Sitter } from "../../board/seating";
import { PlayCards } from "../../cards/CardRow";
import { faceOf } from "../../cards/faces";
import { handAfter, PlanCards } from "../../cards/PlanCards";
import { lookUp } from "../../core/i18n";
import type { GameEvent, Grade, Option, Rank, Turn, TurnReview } from "../../protocol/messages";
import { MathText } from "../../ui/MathText";
import type { Analysis } from "./analysis";
import { t } from "./strings";
import { optionNote, percent, recordedEventText, remarkText } from "./wording";

export function GradeMark({ grade }: { grade: Grade }) {
  return <span class={`grade ${grade}`}>{lookUp(t().grades, grade) ?? grade}</span>;
}

/** The mover's cards, after the turn's draw or before it. */
function handAt({ view, seat, events: [first] }: Turn, drawn: boolean): Rank[] {
  const hand = (view.players[seat]?.hand ?? []).filter((card) => card !== "?");
  if (drawn || first?.type !== "drew" || first.card === "?") return hand;
  return handAfter(hand, [{ number: [faceOf(first.card)] }]);
}

function Better({ option, hand }: { option: Option; hand: Rank[] }) {
  return (
    <li>
      <b>{percent(option.chance)}</b>
      <div>
        {option.type === "play" && (
          <PlanCards
            plays={option.plan.length > 0 ? option.plan : [option.play]}
            hand={option.legal_chance > 0 ? hand : undefined}
          />
        )}
        <p>{optionNote(option)}</p>
      </div>
    </li>
  );
}

function Verdict({ review, turn }: { review: TurnReview; turn: Turn }) {
  const aboutDraw = review.played.type === "draw";
  return (
    <>
      {review.remarks.map((remark) => {
        const text = remarkText(remark, turn);
        return (
          text && (
            <div key={remark.kind} class="remark" data-kind={remark.kind}>
              <MathText text={text} />
              {remark.line && <PlanCards plays={remark.line} />}
            </div>
          )
        );
      })}
      {/* A missed win is the one better move, and has had its remark. */}
      {review.better.some(({ chance }) => chance < 1) && (
        <>
          <h3>{aboutDraw ? t().betterThanDrawing : t().better}</h3>
          <ol class="better">
            {review.better.map((option, i) => (
              <Better key={i} option={option} hand={handAt(turn, review.drawn)} />
            ))}
          </ol>
          <p class="help">{t().playedWorth(percent(review.played.chance))}</p>
        </>
      )}
    </>
  );
}

function covered(event: GameEvent): GameEvent {
  if (event.type === "drew") return { ...event, card: "?" };
  return event.type === "fouled" ? { ...event, penalty: event.penalty.map(() => "?") } : event;
}

/** The writer's own words, which are never taken for markup or mathematics. */
function Comments({ analysis, after }: { analysis: Analysis; after: number }) {
  const comments = analysis.positions.comments.filter((comment) => comment.after === after);
  if (comments.length === 0) return null;
  return (
    <blockquote class="record-comments" aria-label={t().comments}>
      {comments.map(({ text }, i) => (
        <p key={i} dir="auto">
          {text}
        </p>
      ))}
    </blockquote>
  );
}

interface Props {
  analysis: Analysis;
  step: number;
  sitters: readonly Sitter[];
  /** The mover's hand is hidden, so nothing here may give it away. */
  hidden: boolean;
  children: ComponentChildren;
}

export function TurnPanel({ analysis, step, sitters, hidden, children }: Props) {
  const { turns } = analysis.positions;
  const turn = turns[step];
  const review = analysis.reviews.value.get(step);
  const { winner } = analysis;
  return (
    <section class="panel turn-panel" aria-label={t().thisTurn}>
      {step === 0 && !hidden && <Comments analysis={analysis} after={0} />}
      <div class="turn-events" aria-live="polite" aria-atomic="true">
        <h2>
          {turn ? t().turn(step + 1) : t().end}
          {review && <GradeMark grade={review.grade} />}
          {analysis.turningPoints.value.includes(step) && <span class="chip">{t().turningPoint}</span>}
        </h2>
        {turn?.events.map((event, i) => (
          <p key={i} data-event={event.type}>
            {"play" in event && (
              <span class="turn-play">
                <PlayCards play={event.play} />
              </span>
            )}
            <MathText text={recordedEventText(hidden ? covered(event) : event, turn, sitters)} />
          </p>
        ))}
        {!turn && <p>{winner === undefined ? t().stopsHere : t().wonBy(nameAt(sitters, winner))}</p>}
      </div>
      {!hidden && <Comments analysis={analysis} after={step + 1} />}
      {turn?.unjudged && <p class="help">{lookUp(t().unjudged, turn.unjudged)}</p>}
      {turn && !turn.unjudged && review === undefined && analysis.running.value && <p class="muted">{t().thinking}</p>}
      {turn && review && !hidden && <Verdict review={review} turn={turn} />}
      {children}
    </section>
  );
}
