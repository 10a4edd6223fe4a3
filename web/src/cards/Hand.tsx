// A hand to choose from. A chosen card leaves a gap in its place, so that the others never move under a finger.
import { strings } from "../core/i18n";
import type { Rank } from "../protocol/messages";
import { useRoving } from "../ui/roving";
import { Card } from "./Card";
import { faceOf } from "./faces";

const t = strings({ hand: "Your hand" }, { hand: "手札" });

/** The id is the rank and which copy it is, so that it survives a draw. */
export interface HeldCard {
  id: string;
  card: Rank;
}

export function holdCards(cards: readonly Rank[]): HeldCard[] {
  const copies = new Map<Rank, number>();
  return cards.map((card) => {
    const copy = copies.get(card) ?? 0;
    copies.set(card, copy + 1);
    return { id: `${card}.${copy}`, card };
  });
}

/** As many as two rows hold on a phone. */
const ROOMY_CARDS = 18;

/** Cards in a row, such that the rows are few and even. */
function columns(cards: number, limits: readonly number[], most: number): number {
  const rows = limits.findIndex((limit) => cards <= limit) + 1;
  return rows > 0 ? Math.max(1, Math.ceil(cards / rows)) : most;
}

interface Props {
  cards: readonly Rank[];
  /** Ids from holdCards(). */
  chosen: ReadonlySet<string>;
  onTap(held: HeldCard): void;
}

export function Hand({ cards, chosen, onTap }: Props) {
  const roving = useRoving(cards.length);
  return (
    <div class="hand-space">
      <div
        class={cards.length > ROOMY_CARDS ? "hand crowded" : "hand"}
        role="toolbar"
        aria-label={t().hand}
        onKeyDown={roving.onKeyDown}
        style={{
          "--narrow": columns(cards.length, [8, ROOMY_CARDS, 30, 44], 11),
          "--wide": columns(cards.length, [14, 40], 20),
        }}
      >
        {holdCards(cards).map((held, i) => (
          <button
            key={held.id}
            type="button"
            class="card-button"
            aria-pressed={chosen.has(held.id)}
            style={{ "--i": i }}
            onClick={() => onTap(held)}
            {...roving.item(i)}
          >
            <Card face={faceOf(held.card)} />
          </button>
        ))}
      </div>
    </div>
  );
}
