// Why a move did not pass its lesson, in words that say what to try next.

import { faultText } from "../../board/wording";
import { digitsOf, playText } from "../../cards/faces";
import { errorText } from "../../protocol/errors";
import type { Ruling, View } from "../../protocol/messages";
import type { Lesson } from "./lessons";
import { t } from "./strings";

export function passes({ goal, value }: Lesson, ruling: Ruling): boolean {
  const outcome = ruling.verdict === "legal" ? ruling.kind : ruling.verdict;
  return outcome === goal && (value === undefined || ruling.play.value === value);
}

export function nudge(ruling: Ruling, view: View): string {
  const { play, verdict, reason, factoring } = ruling;
  const value = digitsOf(play.number);
  const words = t().nudges;
  if (verdict === "legal") return words.otherPlay(playText(play));
  if (reason === "not_prime" && factoring?.primes.length) return words.notPrime(value, faultText(ruling, value));
  if (verdict === "foul") return words.foul(faultText(ruling, value));
  if (view.field) {
    if (reason === "wrong_card_count") return words.cardCount(view.field.cards, play.number.length);
    if (reason === "too_small") return words.tooSmall(value, view.field.value);
    if (reason === "too_large") return words.tooLarge(value, view.field.value);
  }
  return errorText({ code: "rejected", reason }, view);
}
