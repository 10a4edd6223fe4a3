// Events and fouls in words. The results may hold exponents, so show them through MathText.
import { digitsOf, faceName, faceOf, lettersOf, playText, printed } from "../cards/faces";
import type { Factoring, Fault, GameEvent, Play, Rank } from "../protocol/messages";
import { nameAt, type Sitter } from "./seating";
import { t } from "./strings";

/** "2^3 × 7". */
export function factoringText({ primes, rest }: Factoring): string {
  const powers = [...new Set(primes)].map((prime) => {
    const times = primes.filter((other) => other === prime).length;
    return times > 1 ? `${prime}^${times}` : prime;
  });
  return [...powers, ...(rest ? [rest] : [])].join(" × ");
}

function notPrime(value: string, factoring?: Factoring): string {
  return factoring?.primes.length ? `${value} = ${factoringText(factoring)}` : t().notPrime(value);
}

/** Why a play of this value is a foul: "91 = 7 × 13". */
export function faultText(fault: Fault, value: string): string {
  switch (fault.reason) {
    case "base_not_prime":
      return t().badBase(notPrime(fault.base ?? "", fault.factoring));
    case "wrong_product":
      return fault.product ? t().wrongProduct(fault.product, value) : t().hugeProduct(value);
    case "special_finish":
      return t().specialFinish;
    case "factors_required":
      return t().factorsRequired;
    default:
      return notPrime(value, fault.factoring);
  }
}

const LONGEST_REPEATED = 16;

/** The same where there is little room: a long number is not written out again. */
export function briefFaultText(fault: Fault, value: string): string {
  if (fault.reason !== "not_prime" || value.length <= LONGEST_REPEATED) return faultText(fault, value);
  const [least] = fault.factoring?.primes ?? [];
  return least ? t().divisible(least) : t().longNotPrime;
}

/** The cards are named too where the digits do not show them, for players who count. */
function spelled(play: Play): string {
  const cards = [...play.number, ...(play.factors ?? []).flat(2)];
  const evident = cards.length === 1 || /^[A2-9]*$/.test(lettersOf(cards));
  return evident ? playText(play) : `${playText(play)} [${play.text.replace(/\|.*/, "").replace(/[=*^]/g, " ")}]`;
}

/** Why this seat is out of the game, in a word. */
export function leftText(events: readonly GameEvent[], seat: number): string {
  const [reason] = events.flatMap((event) => (event.type === "left" && event.seat === seat ? [event.reason] : []));
  return reason ? t().leftTags[reason] : t().leftTag;
}

const shown = (cards: readonly Rank[]): string =>
  cards.length === 0 || cards.includes("?") ? "" : ` [${cards.map(printed).join(" ")}]`;

/** Empty for an event of a newer host. */
export function eventText(event: GameEvent, sitters: readonly Sitter[]): string {
  const words = t();
  const who = "seat" in event ? nameAt(sitters, event.seat) : "";
  switch (event.type) {
    case "drew":
      return words.drew(who, event.card === "?" ? undefined : faceName(faceOf(event.card)));
    case "passed":
      return event.timed_out ? words.timedOut(who) : words.passed(who);
    case "played": {
      const cry = event.kind === "cut" || event.kind === "revolution" ? ` ${words[event.kind]}` : "";
      return words.played(who, spelled(event.play)) + cry;
    }
    case "fouled": {
      const value = digitsOf(event.play.number);
      const play = spelled(event.play);
      const penalty = words.penalty(event.penalty.length, event.shortfall) + shown(event.penalty);
      return words.fouled(
        who,
        play === value && event.reason === "not_prime" ? "" : play,
        faultText(event, value),
        penalty,
      );
    }
    case "discarded":
      return words.discarded(who, event.cards.length);
    case "cleared":
      return words.cleared(nameAt(sitters, event.leader));
    case "went_out":
      return words.wentOut(who, event.place);
    case "left":
      return words.left[event.reason](who);
    case "ended":
      return words.ended;
    default:
      return "";
  }
}
