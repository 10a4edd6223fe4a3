// Why a move did not pass its lesson, in words that say what to try next.

import { faultText } from "../../board/wording";
import { digitsOf, playText } from "../../cards/faces";
import { errorText } from "../../protocol/errors";
import type { Ruling } from "../../protocol/messages";
import type { Lesson } from "./lessons";
import type { Scene } from "./scene";
import { t } from "./strings";

export function passes({ goal, value }: Lesson, ruling: Ruling): boolean {
  const outcome = ruling.verdict === "legal" ? ruling.kind : ruling.verdict;
  return outcome === goal && (value === undefined || ruling.play.value === value);
}

export function nudge(ruling: Ruling, scene: Scene): string {
  const { play, verdict, reason, factoring } = ruling;
  const value = digitsOf(play.number);
  const words = t().nudges;
  if (verdict === "legal") return words.otherPlay(playText(play));
  if (reason === "not_prime" && factoring?.primes.length) return words.notPrime(value, faultText(ruling, value));
  if (verdict === "foul") return words.foul(faultText(ruling, value));
  if (scene.field) {
    if (reason === "wrong_card_count") return words.cardCount(scene.field.cards, play.number.length);
    if (reason === "too_small") return words.tooSmall(value, scene.field.value);
    if (reason === "too_large") return words.tooLarge(value, scene.field.value);
  }
  return errorText({ code: "rejected", reason }, scene);
}
