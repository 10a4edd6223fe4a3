// A key for each rank, for cards that the app did not deal. The keys stretch to fill the room that they are given.

import { strings } from "../core/i18n";
import type { Rank } from "../protocol/messages";
import { RANKS } from "../protocol/messages";
import { useRoving } from "../ui/roving";
import { Card, tone } from "./Card";
import { faceName, faceOf, printed } from "./faces";
import "./cardKeys.css";

const t = strings({ keys: "Card keys" }, { keys: "カードのキー" });

export function CardKeys({ onTap }: { onTap(card: Rank): void }) {
  const roving = useRoving(RANKS.length);
  return (
    <div class="card-keys" role="toolbar" aria-label={t().keys} onKeyDown={roving.onKeyDown}>
      {RANKS.map(faceOf).map((face, i) => (
        <button
          key={face.card}
          type="button"
          class={`card-key ${tone(face)}`}
          onClick={() => onTap(face.card)}
          {...roving.item(i)}
        >
          {face.card === "X" ? (
            <Card face={face} />
          ) : (
            <span role="img" aria-label={faceName(face)}>
              {printed(face.card)}
              {printed(face.card) !== String(face.value) && <small>{face.value}</small>}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
