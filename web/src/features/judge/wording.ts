// A ruling in words. The texts may hold exponents, so show them through MathText.
import { t as board } from "../../board/strings";
import { factoringText, faultText } from "../../board/wording";
import { digitsOf, factorsText } from "../../cards/faces";
import { errorText } from "../../protocol/errors";
import type { Ruling } from "../../protocol/messages";
import { missedTheField } from "./actions";
import { t } from "./strings";

export interface Wording {
  /** The verdict, or for a legal play its kind. */
  tone: string;
  title: string;
  /** Empty for a lone joker. */
  number: string;
  /** "= 7 × 13" */
  factors?: string;
  why?: string;
  /** What the players must do about it. */
  result?: string;
}

function legal({ kind = "prime", play, reversed }: Ruling): Omit<Wording, "number"> {
  if (kind === "prime") return { tone: kind, title: t().prime };
  if (kind === "composite") return { tone: kind, title: t().composite, factors: `= ${factorsText(play)}` };
  const order = reversed ? board().smallerWins : board().greaterWins;
  return { tone: kind, title: board()[kind], result: kind === "revolution" ? order : board().clears };
}

function grounds(ruling: Ruling, number: string): Pick<Wording, "factors" | "why"> {
  if (missedTheField(ruling) || ruling.verdict === "rejected") {
    return { why: errorText({ code: "rejected", reason: ruling.reason, max_cards: ruling.max_cards }, ruling) };
  }
  if (ruling.reason === "not_prime") {
    const { factoring } = ruling;
    return factoring?.primes.length ? { factors: `= ${factoringText(factoring)}` } : { why: t().notPrime };
  }
  const why = faultText(ruling, number);
  return { why: why.charAt(0).toUpperCase() + why.slice(1) };
}

export function wordRuling(ruling: Ruling): Wording {
  const number = ruling.kind === "joker" || ruling.play.text === "X" ? "" : digitsOf(ruling.play.number);
  if (ruling.verdict === "legal") return { number, ...legal(ruling) };
  const foul = ruling.verdict === "foul";
  return {
    number,
    tone: ruling.verdict,
    title: foul ? board().foul : t().rejected,
    result: foul ? board().penalty(ruling.penalty ?? 0, 0) : t().noPenalty,
    ...grounds(ruling, number),
  };
}
