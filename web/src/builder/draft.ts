// A play in the making: cards and signs in the order laid down. Whether it is any good is for the host to say.
import { digitsOf, faceOf } from "../cards/faces";
import { type HeldCard, holdCards } from "../cards/Hand";
import type { Face, Play, Rank } from "../protocol/messages";

export type Sign = "=" | "*" | "^";
export type Token = { id: string; face: Face; sign?: undefined } | { id: string; sign: Sign; face?: undefined };
export type Draft = readonly Token[];

let lastId = 0;
const freshId = () => `#${++lastId}`;

export const heldToken = ({ id, card }: HeldCard): Token => ({ id, face: faceOf(card) });
/** A card that comes from no hand. */
export const looseToken = (face: Face): Token => ({ id: freshId(), face });
export const signToken = (sign: Sign): Token => ({ id: freshId(), sign });

export const facesIn = (draft: Draft): Face[] => draft.flatMap((token) => (token.face ? [token.face] : []));

/** After any edit, the first sign is the one "=". */
export function tidy(draft: Draft): Draft {
  const first = draft.findIndex((token) => token.sign);
  return draft.map((token, i) => {
    if (i === first) return { id: token.id, sign: "=" };
    return token.sign === "=" ? { id: token.id, sign: "*" } : token;
  });
}

export const without = (draft: Draft, id: string): Draft => tidy(draft.filter((token) => token.id !== id));

export function moved(draft: Draft, from: number, to: number): Draft {
  const tokens = [...draft];
  tokens.splice(to, 0, ...tokens.splice(from, 1));
  return tidy(tokens);
}

export function withRestOfHand(draft: Draft, hand: readonly Rank[]): Draft {
  const rest = holdCards(hand).filter(({ id }) => !draft.some((token) => token.id === id));
  return [...draft, ...rest.map(heldToken)];
}

export const isLoneJoker = (draft: Draft): boolean => draft.length === 1 && draft[0]?.face?.card === "X";

export const isUndeclared = ({ face }: Token): boolean => face?.card === "X" && face.value === undefined;

export const declared = (draft: Draft, id: string, value: number): Draft =>
  draft.map((token) => (token.id === id ? { id, face: { card: "X", value } } : token));

/** The standard form, as the host takes it. */
export function draftToText(draft: Draft): string {
  if (isLoneJoker(draft)) return "X";
  const jokers = facesIn(draft).filter((face) => face.card === "X" && face.value !== undefined);
  const declarations = jokers.map(({ value = 0 }) => `|X=${"0A23456789TJQK"[value]}`);
  return [...draft.map((token) => token.sign ?? token.face.card), ...declarations].join("");
}

/** "28 = 2^2 × 7", for MathText. */
export function draftToMath(draft: Draft): string {
  const signs = { "=": " = ", "*": " × ", "^": "^" };
  return draft.map((token) => (token.sign ? signs[token.sign] : digitsOf([token.face]))).join("");
}

/** Lays a play out from a hand. Cards that the hand lacks are shown all the same. */
export function draftOf(play: Pick<Play, "number" | "factors">, hand: readonly Rank[] = []): Draft {
  const free = holdCards(hand);
  const take = (face: Face): Token => {
    const at = free.findIndex(({ card }) => card === face.card);
    const [held] = at < 0 ? [] : free.splice(at, 1);
    return held ? { id: held.id, face } : looseToken(face);
  };
  const number = play.number.map(take);
  const factors = (play.factors ?? []).flatMap((power) =>
    power.flatMap((faces, level) => [signToken(level === 0 ? "*" : "^"), ...faces.map(take)]),
  );
  return tidy([...number, ...factors]);
}
