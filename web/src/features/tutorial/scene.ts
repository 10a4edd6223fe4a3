// A lesson's table. It is kept in the page, so that a wrong move costs nothing and the player's own game is left alone.
import { digitsOf, facesOf, lowestFirst } from "../../cards/faces";
import { host } from "../../protocol/host";
import type { GameEvent, Rank, Ruling, View } from "../../protocol/messages";
import type { Lesson } from "./lessons";

/** For the look of the table only. */
const OPPONENT_CARDS = 5;
const STOCK_CARDS = 30;

export interface Scene extends Pick<View, "hand" | "stock" | "trick" | "field" | "reversed"> {
  events: GameEvent[];
}

const cardsOf = (letters = ""): Rank[] => facesOf(letters).map(({ card }) => card);

export function opening({ hand, field = "", reversed = false }: Lesson): Scene {
  const number = facesOf(field);
  return {
    hand: cardsOf(hand),
    stock: STOCK_CARDS,
    trick: field ? [{ seat: 1, play: { text: field, number } }] : [],
    field: field ? { cards: number.length, value: digitsOf(number) } : null,
    reversed,
    events: [],
  };
}

export const judge = (play: string, { field, reversed }: Scene) =>
  host.request({ type: "judge", play, field: field ?? undefined, reversed });

function taking(scene: Scene, cards: Rank[], event: GameEvent): Scene {
  const hand = [...scene.hand, ...cards].sort(lowestFirst);
  return { ...scene, hand, stock: scene.stock - cards.length, events: [...scene.events, event] };
}

export function afterDraw(scene: Scene, lesson: Lesson): Scene {
  const [card = "?"] = cardsOf(lesson.stock);
  return taking(scene, [card], { type: "drew", seat: 0, card });
}

export function afterPass(scene: Scene): Scene {
  const events: GameEvent[] = [{ type: "passed", seat: 0, timed_out: false }];
  return { ...scene, trick: [], field: null, events };
}

export function afterPlay(scene: Scene, lesson: Lesson, ruling: Ruling): Scene {
  const { play, field, reversed, kind = "prime" } = ruling;
  if (ruling.verdict === "foul") {
    const penalty = cardsOf(lesson.stock).slice(0, ruling.penalty);
    return taking(scene, penalty, { ...ruling, type: "fouled", seat: 0, penalty, shortfall: 0 });
  }
  const hand = [...scene.hand];
  for (const { card } of [...play.number, ...(play.factors ?? []).flat(2)]) hand.splice(hand.indexOf(card), 1);
  const events: GameEvent[] = [...scene.events, { type: "played", seat: 0, play, kind }];
  return { ...scene, hand, field, reversed, trick: field ? [{ seat: 0, play }] : [], events };
}

export function viewOf(scene: Scene) {
  const players = [scene.hand.length, OPPONENT_CARDS].map((cards) => ({
    cards,
    standing: "playing" as const,
    passed: false,
    place: cards === 0 ? 1 : undefined,
  }));
  const last = scene.events.at(-1);
  const leadsAgain = last?.type === "played" && !scene.field;
  const to_act = !last || last.type === "drew" || leadsAgain ? 0 : 1;
  return {
    ...scene,
    players,
    to_act,
    end: scene.hand.length > 0 ? null : { reason: "last_player" as const, ranking: [0, 1] },
  };
}
