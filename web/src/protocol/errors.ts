// The host's error codes in words that say what to do next.
import { count, lookUp, strings } from "../core/i18n";
import type { HostError, View } from "./messages";

/** What a rejection is explained against. */
export type Situation = Pick<View, "field" | "reversed"> & { to_discard?: number };

/** A number with more digits is read from the field, and not repeated in a sentence. */
const LONGEST_QUOTED = 14;

const t = strings(
  {
    need: (cards: number, value: string | undefined, reversed: boolean) =>
      `${count(cards, "card")}, ${reversed ? "smaller" : "greater"} than ${value ?? "the field"}`,
    needed: (need: string) => `You need ${need}.`,
    overMax: (cards: number) => `At most ${count(cards, "card")} in a play.`,
    discard: (cards: number) => `Choose ${count(cards, "card")} to discard.`,
    character: (text: string) => `“${text}” is not a card. Use A, 2 to 9, T, J, Q, K and X.`,
    notEnough: (players: number, hand: number, deck: number) =>
      `${players} players with ${hand} cards each need more than the ${deck} in the deck. Deal fewer cards, or use two decks.`,
    badValue: (key: string, value: string) => `The option “${key}” cannot be “${value}”.`,
    unknownRule: (text: string) => `There is no rule called “${text}”.`,
    repeatedRule: (key: string) => `The option “${key}” is given twice.`,
    badMessage: (field: string) => `Something is wrong with “${field}”.`,
    other: (code: string) => `That did not work (${code}).`,
    plain: {
      no_cards: "Choose some cards first.",
      not_in_hand: "Those cards are not all in your hand.",
      undeclared_joker: "Give the joker a value.",
      too_many_digits: "That number has too many digits.",
      leading_zero: "A number cannot start with 0.",
      factor_below_two: "Every factor and exponent must be 2 or more.",
      single_factor: "Factors need a × or an exponent, as in 6 = 2 × 3.",
      joker_with_factors: "A lone joker cannot have factors.",
      composites_off: "Composites are off in this game.",
      game_over: "The game is over.",
      not_your_turn: "It is not your turn yet.",
      not_in_game: "You are no longer in this game.",
      already_drew: "You can draw only once a turn.",
      stock_empty: "The stock is empty.",
      nothing_to_discard: "There is nothing to discard.",
      empty: "Choose some cards first.",
      too_long: "That is too long to be a play.",
      too_many_cards: "That is too many cards.",
      missing_cards: "Each =, × and exponent needs cards on both sides.",
      brackets: "Brackets cannot be used in a factorisation.",
      bad_joker_value: "A joker is worth 0 to 13.",
      extra_joker_value: "There are more joker values than jokers.",
      player_count: "A game needs 2 to 6 players.",
      stale: "The table changed just then. Try again.",
      studying: "The game starts after the time to study your hand.",
      unsupported_version: "This page is out of date. Reload it.",
      unknown_table: "That game is no longer here.",
      no_table: "You are not at a table.",
      assist_off: "Assist is off at this table.",
      game_not_over: "The game is not over yet.",
      busy: "The server is busy. Try again in a moment.",
      storage: "The server cannot save or read games just now, so nothing has changed. Try again.",
      quota: "The server has no room for another game. Games in progress go on. Please tell whoever runs it.",
      too_early: "It is too early to claim the game.",
      hand_over_limit: "The hand limit must be more than the cards dealt.",
      rate_limited: "That was too much at once. Try again in a moment.",
      replaced: "This game was opened in another window.",
      not_seated: "Only a player with a seat can do that.",
      already_seated: "You already have a seat in this room.",
      not_owner: "Only the room's host can do that.",
      not_started: "The game has not started yet.",
      seats_open: "A seat is still open.",
      room_full: "No seat is free, but you can watch.",
      too_few_seats: "Everyone in the room needs a seat. Remove someone first.",
      no_rooms: "Playing online needs a Sosu server.",
      removed: "Your seat was opened for someone else.",
      abandoned: "Every player has left, so the room has closed.",
      covered: "Show your hand first.",
      offline: "Not connected. Trying again…",
      sending: "The last tap is still being sent.",
      no_answer: "No answer came. Check your connection, and try again.",
    },
  },
  {
    need: (cards, value, reversed) =>
      `${cards}枚で、${value ? `${value} ` : "場"}より${reversed ? "小さい" : "大きい"}数`,
    needed: (need) => `${need}が必要です。`,
    overMax: (cards) => `一度に出せるのは${cards}枚までです。`,
    discard: (cards) => `山札に戻すカードを${cards}枚選んでください。`,
    character: (text) => `「${text}」はカードではありません。A、2〜9、T、J、Q、K、X が使えます。`,
    notEnough: (players, hand, deck) =>
      `${players}人に${hand}枚ずつ配るには、${deck}枚では足りません。手札を減らすか、トランプを2組にしてください。`,
    badValue: (key, value) => `「${key}」に「${value}」は指定できません。`,
    unknownRule: (text) => `「${text}」というルールはありません。`,
    repeatedRule: (key) => `「${key}」が2回指定されています。`,
    badMessage: (field) => `「${field}」の指定が正しくありません。`,
    other: (code) => `うまくいきませんでした（${code}）。`,
    plain: {
      no_cards: "カードを選んでください。",
      not_in_hand: "手札にないカードが含まれています。",
      undeclared_joker: "ジョーカーの数を決めてください。",
      too_many_digits: "桁数が多すぎます。",
      leading_zero: "0 から始まる数は出せません。",
      factor_below_two: "素因数と指数は 2 以上にしてください。",
      single_factor: "6 = 2 × 3 のように、× か指数を使ってください。",
      joker_with_factors: "ジョーカー1枚に素因数は付けられません。",
      composites_off: "このゲームでは合成数出しはできません。",
      game_over: "ゲームは終了しました。",
      not_your_turn: "まだあなたの番ではありません。",
      not_in_game: "このゲームからはもう抜けています。",
      already_drew: "ドローは1ターンに1回だけです。",
      stock_empty: "山札がありません。",
      nothing_to_discard: "戻すカードはありません。",
      empty: "カードを選んでください。",
      too_long: "入力が長すぎます。",
      too_many_cards: "カードが多すぎます。",
      missing_cards: "=、×、指数の前後にはカードが必要です。",
      brackets: "素因数分解にかっこは使えません。",
      bad_joker_value: "ジョーカーは 0〜13 のどれかです。",
      extra_joker_value: "ジョーカーの枚数より、指定した数のほうが多くなっています。",
      player_count: "2〜6人で遊べます。",
      stale: "ちょうど状況が変わりました。もう一度どうぞ。",
      studying: "シンキングタイムが終わってから始まります。",
      unsupported_version: "ページが古くなっています。再読み込みしてください。",
      unknown_table: "このゲームは見つかりません。",
      no_table: "ゲームに参加していません。",
      assist_off: "このゲームではアシストは使えません。",
      game_not_over: "ゲームはまだ終わっていません。",
      busy: "サーバーが混み合っています。少し待ってからもう一度どうぞ。",
      storage: "サーバーで対局を保存・読み込みできなかったため、何も変わっていません。もう一度どうぞ。",
      quota:
        "サーバーの保存容量がいっぱいのため、新しいゲームを始められません。対局中のゲームは続けられます。サーバーの管理者にお知らせください。",
      too_early: "待ち時間はまだ過ぎていません。",
      hand_over_limit: "手札の上限は、最初の手札より多くしてください。",
      rate_limited: "操作が続きすぎています。少し待ってからもう一度どうぞ。",
      replaced: "このゲームは別のウィンドウで開かれました。",
      not_seated: "席についているプレイヤーだけができる操作です。",
      already_seated: "この部屋にはもう参加しています。",
      not_owner: "部屋のホストだけができる操作です。",
      not_started: "ゲームはまだ始まっていません。",
      seats_open: "まだ空席があります。",
      room_full: "空席がありません。観戦はできます。",
      too_few_seats: "部屋にいる全員の席が必要です。先に誰かを外してください。",
      no_rooms: "オンライン対戦には Sosu のサーバーが必要です。",
      removed: "席から外されました。",
      abandoned: "プレイヤーが全員退出したため、部屋は閉じられました。",
      covered: "先に手札を表示してください。",
      sending: "前の操作を送信しています。",
      no_answer: "応答がありません。通信状況を確かめて、もう一度どうぞ。",
      offline: "接続が切れました。再接続しています…",
    },
  },
);

/** "2 cards, greater than 137", or nothing on an empty field. */
export function needText({ field, reversed }: Situation): string | undefined {
  if (!field) return undefined;
  return t().need(field.cards, field.value.length <= LONGEST_QUOTED ? field.value : undefined, reversed);
}

export function errorText(error: Omit<HostError, "type">, situation?: Situation): string {
  const code = error.reason ?? error.code;
  const need = situation && needText(situation);
  switch (code) {
    case "wrong_card_count":
    case "too_small":
    case "too_large":
      if (need) return t().needed(need);
      break;
    case "must_discard":
    case "wrong_discard_count":
      if (situation?.to_discard) return t().discard(situation.to_discard);
      break;
    case "over_max_cards":
      if (error.max_cards) return t().overMax(error.max_cards);
      break;
    case "unexpected_character":
      return t().character(error.text ?? "?");
    case "not_enough_cards":
      return t().notEnough(error.players ?? 0, error.hand ?? 0, error.deck ?? 0);
    case "bad_value":
      return t().badValue(error.key ?? "", error.value ?? "");
    case "unknown_preset":
      return t().unknownRule(error.value ?? "");
    case "unknown_option":
      return t().unknownRule(error.key ?? "");
    case "repeated_option":
      return t().repeatedRule(error.key ?? "");
    case "bad_message":
      if (error.field) return t().badMessage(error.field);
  }
  return lookUp(t().plain, code) ?? lookUp(t().plain, error.code) ?? t().other(code);
}
