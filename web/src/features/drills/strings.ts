import { count, strings } from "../../core/i18n";

export const t = strings(
  {
    title: "Drills",
    blurb: "Learn the primes and the checks, ten questions at a time.",
    intro: "What you miss comes back soon, and what you know comes back just before you would forget it.",
    drills: {
      primes: { name: "Small primes", blurb: "The primes of two and three cards." },
      lookalikes: { name: "Looks prime", blurb: "91, 119, 133 and other impostors." },
      checks: { name: "Quick checks", blurb: "The card sum for 3; the 1001 check for 7, 11 and 13." },
      quadruplets: { name: "Quadruplets", blurb: "Learn one stem, and get four primes." },
      largest: { name: "Largest prime", blurb: "Make the best of the cards that you are dealt." },
      composites: { name: "Composites", blurb: "Find the number and its factors in a hand." },
      finishes: {
        name: "Composite finishes",
        blurb: "For the composite game: go out with your whole hand in one play.",
      },
    },
    standing: (seen: number, due: number) => (due > 0 ? `${due} to review` : `${seen} studied`),
    limited: "My primes",
    mine: (n: number) => `The ${count(n, "prime")} in your list.`,
    nothing: "Your list has nothing for this drill yet.",
    progress: "Progress in this round",
    retrying: (n: number, all: number) => `Second try ${n} / ${all}`,
    asks: {
      which_is_prime: "Which is prime?",
      which_is_composite: "Which only looks prime?",
      which_is_quadruplet: "Which is prime with each of 1, 3, 7 and 9 for x?",
    },
    askThree: "Is this a multiple of 3?",
    askThousandOne: "Which of these divides it?",
    askLargest: (cards: number, limited: boolean) =>
      `Make the largest prime${limited ? " in your list" : ""} with ${cards} cards.`,
    askComposite: (cards: number) => `Lay a composite number of ${count(cards, "card")}, and then its factors.`,
    askGoOut: (cards: number) => `Lay every card: a composite of ${count(cards, "card")}, and its factors.`,
    divisor: (divisor: number, yesOrNo: boolean): string =>
      yesOrNo ? (divisor ? "Yes" : "No") : divisor ? String(divisor) : "None",
    giveUp: "I don't know",
    wrongSize: (cards: number) => `The number needs ${count(cards, "card")}.`,
    right: "Right!",
    wrong: "Not quite",
    answer: "The answer",
    foul: (why: string) => `That is a foul: ${why}`,
    mistakes: {
      not_prime: (laid: string) => `${laid} is not a prime play.`,
      not_largest: (laid: string) => `${laid} is prime, but there is a larger one.`,
      cards_left: (laid: string) => `${laid} is a legal play, but it leaves cards in your hand.`,
      not_composite: (_: string): string => "A composite needs its factors too: press “=” after the number.",
    },
    arePrime: (values: string[]) => `${values.join(", ")} ${values.length > 1 ? "are" : "is"} prime`,
    shortcut: (test: number, sum: string, divisors: number[]) =>
      `${test === 3 ? "Add the cards" : "Split the digits in threes from the right, and add and subtract in turn"}: ${sum}, ${
        divisors.length > 0
          ? `a multiple of ${divisors.join(" and ")}`
          : `not a multiple of ${test === 3 ? "3" : "7, 11 or 13"}`
      }.`,
    model: "Answer:",
    larger: "Larger, but not prime:",
    next: "Next",
    score: (right: number, all: number) => `${right} of ${all} right the first time`,
    covered: (seen: number, all: number) => `You have studied ${seen} of the ${all} in this drill.`,
    others: "Other drills",
    more: "Another round",
  },
  {
    title: "ドリル",
    blurb: "素数と倍数判定を、10問ずつ覚えます。",
    intro: "間違えた問題はすぐに、覚えた問題は忘れかけたころに、もう一度出題されます。",
    drills: {
      primes: { name: "2枚・3枚の素数", blurb: "まず覚えたい、基本の素数。" },
      lookalikes: { name: "パッと見素数", blurb: "91、119、133 にだまされない。" },
      checks: { name: "倍数判定", blurb: "3の倍数判定と、7・11・13 の1001チェック。" },
      quadruplets: { name: "四つ子素数", blurb: "ひとつ覚えれば、4つ使えます。" },
      largest: { name: "最大素数", blurb: "配られたカードで、いちばん大きな素数を。" },
      composites: { name: "合成数出し", blurb: "手札から、合成数と素因数を見つけます。" },
      finishes: { name: "合成数で上がる", blurb: "合成数大富豪の練習。手札を1回で出し切ります。" },
    },
    standing: (seen, due) => (due > 0 ? `復習 ${due}問` : `${seen}問学習済み`),
    limited: "マイ素数",
    mine: (n) => `リストにある${n}個の素数から出題します。`,
    nothing: "このドリルに使える数が、まだリストにありません。",
    progress: "このラウンドの進み具合",
    retrying: (n, all) => `復習 ${n} / ${all}`,
    asks: {
      which_is_prime: "素数はどれ？",
      which_is_composite: "素数でないのはどれ？",
      which_is_quadruplet: "x が 1、3、7、9 のどれでも素数になるのは？",
    },
    askThree: "この数は3の倍数？",
    askThousandOne: "この数を割り切るのは？",
    askLargest: (cards, limited) => `${limited ? "リストの中で、" : ""}${cards}枚出しの最大の素数を作ろう`,
    askComposite: (cards) => `${cards}枚の合成数を、素因数といっしょに出そう`,
    askGoOut: (cards) => `${cards}枚の合成数と素因数で、手札をすべて出そう`,
    divisor: (divisor, yesOrNo) =>
      yesOrNo ? (divisor ? "はい" : "いいえ") : divisor ? String(divisor) : "どれでもない",
    giveUp: "わからない",
    wrongSize: (cards) => `${cards}枚の数を作ってください。`,
    right: "正解！",
    wrong: "ざんねん",
    answer: "答え",
    foul: (why) => `反則です：${why}`,
    mistakes: {
      not_prime: (laid) => `${laid} は素数ではありません。`,
      not_largest: (laid) => `${laid} は素数ですが、もっと大きな素数が作れます。`,
      cards_left: (laid) => `${laid} は出せますが、手札が残ります。`,
      not_composite: () => "合成数出しには素因数も必要です。数のあとに「=」のボタンを押します。",
    },
    arePrime: (values) => `${values.join("、")} は素数`,
    shortcut: (test, sum, divisors) =>
      `${test === 3 ? "カードを足すと" : "下から3桁ずつ区切って交互に足し引きすると"} ${sum}。${
        divisors.length > 0
          ? `${divisors.join(" と ")} の倍数です`
          : `${test === 3 ? "3" : "7・11・13"} の倍数ではありません`
      }。`,
    model: "答え：",
    larger: "もっと大きいけれど、素数でない数：",
    next: "次へ",
    score: (right, all) => `${all}問中${right}問、一度で正解`,
    covered: (seen, all) => `このドリルの全${all}問のうち、${seen}問を学習しました。`,
    others: "ほかのドリル",
    more: "続ける",
  },
);
