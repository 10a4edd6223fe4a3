// A review in a player's words. The results may hold exponents, so show them through MathText.
import { nameAt, type Sitter } from "../../board/seating";
import { eventText, faultText, leftText } from "../../board/wording";
import { digitsOf, playText, printed } from "../../cards/faces";
import { count, lookUp, strings } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { GameEvent, HostError, Option, Play, Remark, Turn } from "../../protocol/messages";

interface Facts {
  chance: string;
  points: number;
  /** Why the turn's play was a foul. */
  foul: string;
  onPurpose: boolean;
  beforeDraw: boolean;
  toLearn: string;
}

/** A certain foul of more cards than this is taken to be on purpose. */
const LONGEST_SLIP = 4;

const t = strings(
  {
    draw: "Draw",
    pass: "Pass",
    foul: "foul",
    discard: "Discard",

    timeUp: "Time is up",
    guess: (chance: string) => `A guess such as this: ${chance} to be prime`,
    aGuess: (play: string) => `a guess such as ${play}`,
    aFoul: "a foul on purpose",
    onPurpose: "Foul on purpose, for a bigger hand",
    unseenFoul: (who: string) => `${who} fouled, with cards that the record does not give.`,
    uncountedFoul: (who: string, why: string) => `${who} fouled: ${why}.`,
    penalty: (cards: number, which: string) => ` Penalty: ${count(cards, "card")}${which}.`,
    uncountedPenalty: " The size of the penalty is not known.",
    failures: {
      bad_record: "This link does not hold a valid game. It may have been cut short.",
      too_long_to_review: "The record is too long to review here. Try sosu review.",
      assist_off: "A review has to wait until your game in the room is over.",
      offline: "Not connected.",
    },
    remarks: {
      sure_win: (_: Facts) => "A sure win:",
      missed_finish: (f: Facts) => `Missed a finish${f.beforeDraw ? " before the draw" : ""}:`,
      missed_sure_win: (f: Facts) => `Missed a sure win${f.beforeDraw ? " before the draw" : ""}:`,
      unknown_finish: (_: Facts) => "Worth learning: this would have gone out.",
      worth_learning: (f: Facts) => `Worth learning: ${f.toLearn}. This was worth ${f.chance}:`,
      failed_guess: (f: Facts) => `The guess did not come off: it was ${f.chance} to be prime.`,
      lucky_guess: (f: Facts) => `A lucky guess: it was ${f.chance} to be prime.`,
      certain_foul: (f: Facts): string =>
        f.onPurpose
          ? "A sure foul, so judged as a way to take cards."
          : "This could be seen to be a foul before it was played.",
      known_order: (f: Facts) => `${f.foul}, but the same cards make a prime:`,
      unknown_order: (_: Facts) => "Worth learning: the same cards make a prime.",
      unknown_count: (_: Facts) => "A rough verdict: the record does not say how many cards another player holds.",
      lucky_draw: (f: Facts) => `A lucky draw: ${f.points} points up.`,
      unlucky_draw: (f: Facts) => `An unlucky draw: ${f.points} points down.`,
    },
  },
  {
    draw: "ドロー",
    pass: "パス",
    foul: "反則",
    discard: "山札に戻す",

    timeUp: "時間切れ",
    guess: (chance) => `勘出しの一例（素数の見込みは${chance}）`,
    aGuess: (play) => `${play} などの勘出し`,
    aFoul: "カマトト",
    onPurpose: "わざと反則して手札を増やす",
    unseenFoul: (who) => `${who}が反則（出したカードは不明）。`,
    uncountedFoul: (who, why) => `${who}が反則：${why}。`,
    penalty: (cards, which) => `ペナルティ ${cards}枚${which}。`,
    uncountedPenalty: "ペナルティの枚数は分かりません。",
    failures: {
      bad_record: "このリンクの数譜は読めません。リンクが途中で切れているかもしれません。",
      too_long_to_review: "数譜が長すぎて、ここでは検討できません。sosu review を使ってください。",
      assist_off: "部屋での対戦が終わるまで、検討はできません。",
      offline: "接続が切れています。",
    },
    remarks: {
      sure_win: () => "ここから必勝です：",
      missed_finish: (f) => `上がりの見逃し${f.beforeDraw ? "（ドローの前）" : ""}：`,
      missed_sure_win: (f) => `${f.beforeDraw ? "ドローの前なら" : ""}必勝手順がありました：`,
      unknown_finish: () => "覚えていれば、これで上がれました。",
      worth_learning: (f) => `${f.toLearn} を覚えていれば、この手で勝率${f.chance}でした：`,
      failed_guess: (f) => `勘出しは外れました（素数の見込みは${f.chance}）。`,
      lucky_guess: (f) => `素数と出会いました（見込みは${f.chance}）。`,
      certain_foul: (f) =>
        f.onPurpose
          ? "必ず反則になる手なので、手札を増やすカマトトとして評価します。"
          : "出す前に反則だと分かる手でした。",
      known_order: (f) => `${f.foul} ですが、同じカードで素数が作れます：`,
      unknown_order: () => "覚えていれば、同じカードで素数が作れました。",
      unknown_count: () => "相手の手札の枚数が数譜から分からないため、おおよその評価です。",
      lucky_draw: (f) => `幸運なドローです（+${f.points}ポイント）。`,
      unlucky_draw: (f) => `不運なドローです（−${f.points}ポイント）。`,
    },
  },
);

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export const failureText = (error: HostError): string => lookUp(t().failures, error.code) ?? errorText(error);

/** "KQ=2^5×4A", with an X for each joker whatever it stands for. */
const cardsText = (play: Play): string => play.text.replace(/\|.*/, "").replaceAll("*", "×");

/** Empty where the cards read as they are written. */
export function digitsBeside(play: Play): string {
  return /^[A2-9=^×]*$|^X$/.test(cardsText(play)) ? "" : playText(play);
}

export const lineText = (plays: readonly Play[]): string => plays.map(cardsText).join(" → ");

/** In a few words, for a sentence. */
export function choiceText(option: Option, withPlan: boolean): string {
  if (option.type === "discard") return `${t().discard}: ${option.cards.map(printed).join(" ")}`;
  if (option.type !== "play") return t()[option.type];
  const line = lineText(withPlan && option.plan.length > 0 ? option.plan : [option.play]);
  if (!withPlan || option.legal_chance === 1) return line;
  return option.legal_chance === 0 ? t().aFoul : t().aGuess(cardsText(option.play));
}

/** What there is to say beside its cards, if it has any. */
export function optionNote(option: Option): string {
  if (option.type !== "play") return choiceText(option, false);
  if (option.legal_chance === 0) return t().onPurpose;
  return option.legal_chance < 1 ? t().guess(percent(option.legal_chance)) : "";
}

/** It leads up to the remark's line. Empty for a remark of a newer host, and for a prime that is merely new. */
export function remarkText({ kind, to_learn = [], chance = 0, drawn }: Remark, { events }: Turn): string {
  const foul = events.find((event) => event.type === "fouled");
  const facts: Facts = {
    chance: percent(chance),
    points: Math.round(100 * chance),
    foul: foul ? faultText(foul, digitsOf(foul.play.number)) : "",
    onPurpose: !!foul && [...foul.play.number, ...(foul.play.factors ?? []).flat(2)].length > LONGEST_SLIP,
    beforeDraw: events[0]?.type === "drew" && !drawn,
    toLearn: to_learn.map(cardsText).join(", "),
  };
  return lookUp(t().remarks, kind)?.(facts) ?? "";
}

/** As eventText(), but a record may leave out a foul's cards, or the size of its penalty. */
export function recordedEventText(event: GameEvent, { uncounted }: Turn, sitters: readonly Sitter[]): string {
  if (event.type !== "fouled" || (event.play.number.length > 0 && !uncounted)) return eventText(event, sitters);
  const { play, penalty } = event;
  const who = nameAt(sitters, event.seat);
  const foul =
    play.number.length > 0 ? t().uncountedFoul(who, faultText(event, digitsOf(play.number))) : t().unseenFoul(who);
  const which = penalty.some((card) => card !== "?") ? ` [${penalty.map(printed).join(" ")}]` : "";
  return foul + (uncounted ? t().uncountedPenalty : t().penalty(penalty.length, which));
}

/** For a list of moves, so it leaves out the draw. */
export function moveText({ events }: Turn): string {
  for (const event of events) {
    if (event.type === "played") return cardsText(event.play);
    if (event.type === "fouled") return `${t().foul} ${cardsText(event.play)}`;
    if (event.type === "passed") return t().pass;
    if (event.type === "discarded") return t().discard;
    if (event.type === "left") return leftText(events, event.seat);
    if (event.type === "ended") return t().timeUp;
  }
  return t().draw;
}
