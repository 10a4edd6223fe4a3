// What is wrong with a line of a record, in words. Show the result through MathText.
import { faultText } from "../../board/wording";
import { digitsOf } from "../../cards/faces";
import { count, lookUp, strings } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { RecordProblem } from "../../protocol/messages";

/** `why` is the judge's or the reader's own reason, where the problem has one. */
type Words = Record<string, (problem: RecordProblem, why: string) => string>;

const t = strings<Words>(
  {
    line_too_long: () => "This line is too long.",
    newer_version: () => "This record is in a newer format than the app can read.",
    bad_setup: (p) => `The starting position cannot be set up (${p.text}).`,
    misplaced_comment: () => "This comment belongs above the hands.",
    no_hands: () => "This turn belongs to no game. A game starts with the hands.",
    repeated_name: (p) => `Two hands have the name ${p.name}.`,
    player_count: () => "A game needs the hands of 2 to 6 players.",
    hand_size: (p) => `${p.name} holds ${count(p.found, "card")}, but the rules deal ${p.expected}.`,
    not_in_deck: (p) => `The deck does not have this many cards: ${p.cards} too many.`,
    not_a_turn: (p) => `“${p.text}” is neither a hand nor a move. A comment starts with #.`,
    unknown_name: (p) => `No hand has the name “${p.text}”.`,
    brackets: () => "A bracket is not closed, or is out of place.",
    hidden_cards: (p) => `The game cannot go on from “${p.text}”. Write the cards played, or カマトト for a foul.`,
    draw_size: (p) => `A draw is one card, not ${p.text}.`,
    missing_move: (p) => `${p.name} draws, but neither plays nor passes (%).`,
    wrong_turn: (p) => `It is ${p.name}'s turn. A line may be missing above.`,
    must_discard: (p) => `The stock ran short, so ${p.name} discards ${count(p.expected, "card")} here: S(cards).`,
    not_in_hand: (p) => `${p.name}'s hand is short of ${p.cards}.`,
    ambiguous: (p) => `The digits could be several sets of cards. Write one of ${p.text}.`,
    not_in_stock: (p) => `${p.cards} cannot be drawn: the stock does not hold it.`,
    missing_penalty: (p, why) => `This is a foul (${why}), so ,P(…) must list the ${count(p.expected, "card")} drawn.`,
    needless_penalty: () => "This play is legal, yet it has a penalty.",
    penalty_size: (p) => `P(…) lists ${count(p.found, "card")}, but this foul draws ${p.expected}.`,
    wrong_tag: (p) => `${p.text} does not fit this move.`,
    not_out: (p) => `# means going out, but ${p.name} still holds ${p.cards}.`,
    wrong_hand: (p) => `${p.name}'s hand is given as (${p.text}), but the turns above leave (${p.cards}).`,
    unseen_cards: () => "Some cards are not given, so the game is checked only as far as it can be.",
    past_stalemate: () => "Play goes on past a stalemate, so that rule is taken to be off.",
    stock_order: (p) => `${p.cards} could not have come off the top of the stock in that order.`,
    missing_out_mark: (p) => `${p.name} goes out here, but there is no #.`,
  },
  {
    line_too_long: () => "1行が長すぎます。",
    newer_version: () => "このアプリより新しい形式の数譜です。",
    bad_setup: (p) => `開始局面を作れません（${p.text}）。`,
    misplaced_comment: () => "このコメントは初期手札より前に書いてください。",
    no_hands: () => "この手の前に初期手札がありません。",
    repeated_name: (p) => `${p.name} という名前の初期手札が2つあります。`,
    player_count: () => "初期手札は2〜6人分必要です。",
    hand_size: (p) => `${p.name} の初期手札は${p.found}枚ですが、このルールでは${p.expected}枚です。`,
    not_in_deck: (p) => `デッキの枚数を超えるカードがあります: ${p.cards}`,
    not_a_turn: (p) => `「${p.text}」は手札としても手としても読めません。コメントは # で始めます。`,
    unknown_name: (p) => `「${p.text}」という名前の初期手札がありません。`,
    brackets: () => "かっこが閉じていないか、位置が違います。",
    hidden_cards: (p) => `「${p.text}」では場の数が分かりません。出したカードか、反則ならカマトトと書いてください。`,
    draw_size: (p) => `ドローは1枚です（${p.text}）。`,
    missing_move: (p) => `${p.name} がドローのあと、出してもパス（%）してもいません。`,
    wrong_turn: (p) => `${p.name} の番です。前の行が抜けていませんか。`,
    must_discard: (p) =>
      `山札が足りないため、ここで ${p.name} が${p.expected}枚を山札に戻します。S(カード) と書きます。`,
    not_in_hand: (p) => `${p.name} の手札には ${p.cards} が足りません。`,
    ambiguous: (p) => `カードの読み方が複数あります。${p.text} のどれかで書いてください。`,
    not_in_stock: (p) => `${p.cards} は山札にないので引けません。`,
    missing_penalty: (p, why) => `反則です（${why}）。ペナルティで引いた${p.expected}枚を ,P(…) に書いてください。`,
    needless_penalty: () => "反則ではないのにペナルティがあります。",
    penalty_size: (p) => `P(…) は${p.found}枚ですが、この反則で引くのは${p.expected}枚です。`,
    wrong_tag: (p) => `${p.text} はこの手には付きません。`,
    not_out: (p) => `# は上がりの印ですが、${p.name} の手札には ${p.cards} が残っています。`,
    wrong_hand: (p) => `${p.name} の手札が (${p.text}) と書かれていますが、ここまでの手順では (${p.cards}) です。`,
    unseen_cards: () => "書かれていないカードがあるため、分かる範囲だけを確かめました。",
    past_stalemate: () => "千日手になる局面のあとも続いているため、千日手なしのルールとして読みました。",
    stock_order: (p) => `山札の順番どおりなら、ここで ${p.cards} は引けません。`,
    missing_out_mark: (p) => `${p.name} はここで上がりですが、# がありません。`,
  },
);

export function problemText(problem: RecordProblem): string {
  const { kind, error, play, grounds, field = null, reversed = false, expected } = problem;
  const discards = expected > 0 && (kind === "wrong_turn" || kind === "rejected");
  const words = lookUp(t(), discards ? "must_discard" : error?.reason) ?? lookUp(t(), kind);
  if (words) return words(problem, play && grounds ? faultText(grounds, digitsOf(play.number)) : "");
  return errorText(error ?? { code: kind }, { field, reversed });
}
