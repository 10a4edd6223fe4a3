// Which card a known hand draws.
import { Card } from "../../cards/Card";
import { faceOf } from "../../cards/faces";
import type { Rank } from "../../protocol/messages";
import { Dialog } from "../../ui/Dialog";
import { t } from "./strings";

interface Props {
  cards: readonly Rank[];
  onMove(move: string): void;
  onClose(): void;
}

export function DrawDialog({ cards, onMove, onClose }: Props) {
  return (
    <Dialog title={t().whichCard} onClose={onClose}>
      <div class="analysis-draws">
        {cards.map((card) => (
          <button key={card} type="button" onClick={() => onMove(`D(${card})`)}>
            <Card face={faceOf(card)} />
          </button>
        ))}
      </div>
      <button type="button" class="button" data-autofocus onClick={() => onMove("D")}>
        {t().anyCard}
      </button>
    </Dialog>
  );
}
