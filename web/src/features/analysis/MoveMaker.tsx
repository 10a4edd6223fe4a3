// Any move, for whoever is to act. A hand that is not known has a key for each rank.
import { useState } from "preact/hooks";
import { type Draft, draftToText, facesIn } from "../../builder/draft";
import { PlayBuilder } from "../../builder/PlayBuilder";
import { lettersOf } from "../../cards/faces";
import { host } from "../../protocol/host";
import type { Answer, HostError } from "../../protocol/messages";
import { knownHand } from "./parts";
import { t } from "./strings";

interface Props {
  board: Answer<"board">;
  onMove(move: string): void;
  onOdds?(play: string): void;
  onUnreadable(error: HostError): void;
}

/** The moves that lay no cards that need choosing. */
export function PlainMoves({ board, onMove }: Pick<Props, "board" | "onMove">) {
  const { can_draw, to_discard } = board.view;
  const known = !!knownHand(board);
  const moves: [label: string, move: string, offered: boolean][] = [
    [t().draw, "D", can_draw],
    [t().pass, "%", to_discard === 0],
    [t().allOut, "カマトト", to_discard === 0 && !known],
    [t().discardUnseen(to_discard), `S(${"?".repeat(to_discard)})`, to_discard > 0 && !known],
  ];
  return (
    <div class="study-actions">
      {moves.map(
        ([label, move, offered]) =>
          offered && (
            <button key={move} type="button" class="button" onClick={() => onMove(move)}>
              {label}
            </button>
          ),
      )}
    </div>
  );
}

export function MoveMaker({ board, onMove, onOdds, onUnreadable }: Props) {
  const [draft, setDraft] = useState<Draft>([]);
  const { view, rules } = board;
  const hand = knownHand(board);
  const discarding = view.to_discard > 0;
  const read = (text: string) =>
    host.request({
      type: "read_for",
      text,
      hand: hand?.join(""),
      rules,
      field: view.trick.at(-1)?.play.text,
      reversed: view.reversed,
    });
  return (
    <>
      <PlainMoves board={board} onMove={onMove} />
      <PlayBuilder
        hand={hand}
        draft={draft}
        onChange={setDraft}
        onSubmit={(cards) =>
          cards.length > 0 && onMove(discarding ? `S(${lettersOf(facesIn(cards))})` : draftToText(cards))
        }
        read={discarding ? undefined : read}
        onUnreadable={onUnreadable}
        composites={view.rules.composites !== "off"}
        picking={discarding}
        wanted={view.to_discard || view.field?.cards}
        waiting={draft.length === 0}
        submitLabel={discarding ? t().discard : undefined}
      >
        {onOdds && hand && !discarding && (
          <button type="button" class="button" disabled={draft.length === 0} onClick={() => onOdds(draftToText(draft))}>
            {t().odds}
          </button>
        )}
      </PlayBuilder>
    </>
  );
}
