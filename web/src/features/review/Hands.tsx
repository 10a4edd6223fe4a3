// Every hand on the cloth, with the card just drawn and the cards about to be laid picked out.
import { nameAt, type Sitter } from "../../board/seating";
import { Card } from "../../cards/Card";
import { faceName, faceOf } from "../../cards/faces";
import type { OpenView, Rank, Turn } from "../../protocol/messages";
import { t } from "./strings";

function cardsLaid({ events }: Turn): Rank[] {
  return events.flatMap((event) => {
    if (event.type !== "played" && event.type !== "fouled") return [];
    return [...event.play.number, ...(event.play.factors ?? []).flat(2)].map((face) => face.card);
  });
}

function OneHand({ cards, turn, label }: { cards: Rank[]; turn?: Turn; label: string }) {
  const [first] = turn?.events ?? [];
  const drawn = first?.type === "drew" && first.card !== "?" ? cards.lastIndexOf(first.card) : -1;
  const laid = turn ? cardsLaid(turn) : [];
  const isLaid = (card: Rank, i: number) => i - cards.indexOf(card) < laid.filter((other) => other === card).length;
  return (
    <span class="open-hand" role="img" aria-label={label} style={{ "--count": cards.length }}>
      {cards.map((card, i) => (
        <span key={i} data-laid={isLaid(card, i) || undefined} data-drawn={i === drawn || undefined}>
          <Card face={faceOf(card)} silent />
        </span>
      ))}
    </span>
  );
}

function handName(hand: Rank[]): string {
  const known = hand.filter((card) => card !== "?");
  const unknown = hand.length - known.length;
  return [...known.map((card) => faceName(faceOf(card))), ...(unknown ? [t().unknownCards(unknown)] : [])].join(", ");
}

interface Props {
  view: OpenView;
  turn?: Turn;
  sitters: readonly Sitter[];
  shows(seat: number): boolean;
}

export function Hands({ view, turn, sitters, shows }: Props) {
  return (
    <ul class="open-hands" aria-label={t().hands}>
      {view.players.map(({ hand = [], uncounted }, seat) => {
        const shown = shows(seat);
        const label = shown ? handName(hand) : t().hiddenHand;
        return (
          <li key={seat} aria-current={seat === turn?.seat || undefined}>
            <bdi>{nameAt(sitters, seat)}</bdi>
            {hand.length > 0 && (
              <OneHand
                cards={shown ? hand : hand.map(() => "?")}
                turn={shown && seat === turn?.seat ? turn : undefined}
                label={label}
              />
            )}
            {uncounted && <small>{hand.length > 0 ? t().moreCards : t().uncountedCards}</small>}
          </li>
        );
      })}
    </ul>
  );
}
