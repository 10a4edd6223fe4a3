// The moves made on the board, the ways back and forth among them, and the other lines tried from here.
import { useLayoutEffect } from "preact/hooks";
import { t as words } from "../../board/strings";
import { eventText } from "../../board/wording";
import { CardRow, PlayCards } from "../../cards/CardRow";
import { faceOf } from "../../cards/faces";
import type { Answer, BoardMove } from "../../protocol/messages";
import { Icon } from "../../ui/Icon";
import { MathText } from "../../ui/MathText";
import { nameOf } from "./parts";
import { t } from "./strings";
import type { Lines } from "./useLines";

function MoveCards({
  move: {
    events: [event],
  },
}: {
  move: BoardMove;
}) {
  switch (event?.type) {
    case "played":
      return <PlayCards play={event.play} />;
    case "fouled":
      return event.play.number.length === 0 ? (
        t().allOut
      ) : (
        <>
          {words().foulTag} <PlayCards play={event.play} />
        </>
      );
    case "drew":
      return (
        <>
          {t().draw} {event.card !== "?" && <CardRow faces={[faceOf(event.card)]} />}
        </>
      );
    default:
      return event?.type === "discarded" ? t().discard : t().pass;
  }
}

function useArrowKeys(step: (by: number) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const inControl =
        event.target instanceof Element && event.target.closest("input, select, dialog, [role=toolbar]");
      if (by && !inControl && !event.altKey && !event.ctrlKey && !event.metaKey) step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export function MoveLine({ board, at, lines }: { board: Answer<"board">; at: number; lines: Lines }) {
  const { moves } = board;
  const step = (by: number) => lines.goTo(Math.max(0, Math.min(moves.length, at + by)));
  useArrowKeys(step);
  if (moves.length === 0) return null;
  const sitters = board.view.players.map((_, seat) => ({ name: nameOf(board, seat) }));
  const [last] = moves[at - 1]?.events ?? [];
  const unseenFoul = last?.type === "fouled" && last.play.number.length === 0;
  return (
    <nav class="analysis-line" aria-label={t().moves}>
      <div class="analysis-steps">
        <button type="button" class="button" aria-label={t().back} disabled={at === 0} onClick={() => step(-1)}>
          <Icon name="back" />
        </button>
        <ol>
          {moves.map((move, i) => (
            <li key={i}>
              <button
                type="button"
                class="analysis-move"
                data-seat={move.seat % 2}
                aria-current={i + 1 === at ? "step" : undefined}
                onClick={() => lines.goTo(i + 1)}
              >
                <span class="sr-only">{nameOf(board, move.seat)}</span> <MoveCards move={move} />
              </button>
            </li>
          ))}
        </ol>
        <button
          type="button"
          class="button"
          aria-label={t().forward}
          disabled={at === moves.length}
          onClick={() => step(1)}
        >
          <Icon name="next" />
        </button>
      </div>
      <p class="help" aria-live="polite">
        {last && (
          <MathText
            text={
              unseenFoul ? t().fouledUnseen(nameOf(board, last.seat), last.penalty.length) : eventText(last, sitters)
            }
          />
        )}
      </p>
      {lines.others.length > 0 && (
        <p class="row help">
          {t().otherLines}
          {lines.others.map((other) => {
            const move = other[at];
            return (
              move && (
                <button
                  key={move.text}
                  type="button"
                  class="analysis-move"
                  data-seat={move.seat % 2}
                  onClick={() => lines.goTo(at + 1, other)}
                >
                  <MoveCards move={move} />
                </button>
              )
            );
          })}
        </p>
      )}
    </nav>
  );
}
