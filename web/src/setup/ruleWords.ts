// Every option of the rules in plain words. One that a newer host adds is shown by its key.
import { lookUp, strings } from "../core/i18n";
import { overridesOf, presetOf } from "./setup";

interface OptionWords {
  name: string;
  help?: string;
  values?: Record<string, string>;
}

const t = strings(
  {
    values: { on: "On", off: "Off", none: "No limit" },
    changed: (option: string, value: string) => `${option}: ${value}`,
    presets: {
      beginner: { name: "Beginner", help: "7 cards, fewer even cards, and a foul costs only one card." },
      official: { name: "Official", help: "11 cards. A foul costs as many cards as were laid down." },
      online: {
        name: "Online",
        help: "As in online tournaments: official, but nobody discards when the stock runs short.",
      },
      composite: { name: "Composite", help: "Composite plays only. A prime can only finish, with up to 3 cards." },
    },
    options: {
      hand: { name: "Cards dealt" },
      decks: { name: "Decks" },
      jokers: { name: "Jokers in a deck" },
      evens: { name: "Copies of each even card", help: "Fewer even cards make primes easier to find." },
      composites: { name: "Composite plays", help: "A composite may be played along with its prime factors." },
      cut: { name: "Grothendieck cut", help: "57 clears the field." },
      revolution: { name: "Ramanujan revolution", help: "1729 makes smaller numbers win." },
      "start-reversed": { name: "Start in a revolution" },
      penalty: {
        name: "Cards drawn for a foul",
        values: { all: "As many as laid", shown: "Not counting factors", one: "One" },
      },
      "short-stock": {
        name: "If the stock cannot cover a penalty",
        values: { discard: "The others discard", none: "Nothing more" },
      },
      returns: {
        name: "Cleared cards go under the stock",
        values: { ordered: "In order", shuffled: "Shuffled", reshuffle: "Reshuffle the stock" },
      },
      factors: { name: "Factor cards go back", values: { "at-once": "At once", "with-field": "With the field" } },
      "max-cards": { name: "Most cards in a play", help: "Factor cards do not count." },
      "special-finish": { name: "Going out on a joker, 57 or 1729", values: { allowed: "Allowed", foul: "A foul" } },
      primes: {
        name: "Plays without factors",
        values: { any: "At any time", finish: "Only to go out, up to 3 cards" },
      },
      stalemate: { name: "Stalemate", help: "The game stops when nobody will play." },
      "hand-limit": { name: "Hand limit", help: "A player whose hand reaches this many cards is out." },
    },
  },
  {
    values: { on: "あり", off: "なし", none: "制限なし" },
    changed: (option, value) => `${option}：${value}`,
    presets: {
      beginner: { name: "入門", help: "手札7枚。偶数のカードが少なく、反則のペナルティは1枚だけです。" },
      official: { name: "公式", help: "手札11枚。反則すると、出した枚数だけ引きます。" },
      online: { name: "オンライン", help: "オンライン大会のルール。山札が足りなくても、ほかの人は手札を戻しません。" },
      composite: {
        name: "合成数",
        help: "合成数大富豪。出せるのは合成数出しだけで、素数は3枚以下で上がるときに限ります。",
      },
    },
    options: {
      hand: { name: "最初の手札の枚数" },
      decks: { name: "トランプの組数" },
      jokers: { name: "1組あたりのジョーカー" },
      evens: { name: "偶数カードの枚数（各数）", help: "偶数が少ないほど、素数を作りやすくなります。" },
      composites: { name: "合成数出し", help: "素因数のカードを添えれば、合成数も出せます。" },
      cut: { name: "グロタンカット", help: "57 で場が流れます。" },
      revolution: { name: "ラマヌジャン革命", help: "1729 で、小さい数が強くなります。" },
      "start-reversed": { name: "革命状態で始める" },
      penalty: { name: "反則で引く枚数", values: { all: "出した枚数", shown: "素因数を除く枚数", one: "1枚" } },
      "short-stock": {
        name: "ペナルティで山札が足りないとき",
        values: { discard: "ほかの人が戻す", none: "何もしない" },
      },
      returns: {
        name: "流れたカードの戻し方",
        values: { ordered: "出た順に下へ", shuffled: "混ぜて下へ", reshuffle: "山札ごと混ぜる" },
      },
      factors: { name: "素因数カードを戻すとき", values: { "at-once": "すぐに", "with-field": "場が流れるとき" } },
      "max-cards": { name: "一度に出せる枚数", help: "素因数のカードは数えません。" },
      "special-finish": { name: "ジョーカー・57・1729 での上がり", values: { allowed: "できる", foul: "反則" } },
      primes: { name: "素数出し", values: { any: "いつでも", finish: "3枚以下の上がりだけ" } },
      stalemate: { name: "千日手", help: "誰も出さない状態が続くと、ゲームが終わります。" },
      "hand-limit": { name: "手札の上限", help: "手札がこの枚数に達すると脱落します。" },
    },
  },
);

export const presetWords = (preset: string): OptionWords => lookUp(t().presets, preset) ?? { name: preset };

export const optionWords = (key: string): OptionWords => lookUp<OptionWords>(t().options, key) ?? { name: key };

export const valueWords = (key: string, value: string): string =>
  lookUp(optionWords(key).values ?? {}, value) ?? lookUp(t().values, value) ?? value;

/** The preset, and then each option that is changed from it. */
export const rulesWords = (rules: string): string[] => [
  presetWords(presetOf(rules)).name,
  ...[...overridesOf(rules)].map(([key, value]) => t().changed(optionWords(key).name, valueWords(key, value))),
];
