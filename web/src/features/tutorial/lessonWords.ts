// What the coach says in each lesson.
import { strings } from "../../core/i18n";
import type { LessonId } from "./lessons";

interface Words {
  title: string;
  task: string;
  /** In place of the task, after a wrong move. */
  again: string;
  done(play: string): string;
}

export const lessonWords = strings<Record<LessonId, Words>>(
  {
    number: {
      title: "Cards make a number",
      task: "Empty your hand first to win. Tap the 4, then the 3, to make 43. Then press Play.",
      again: "Tap the 4 first, and then the 3.",
      done: () => "43 is a prime: only 1 and 43 divide it. In this game you get rid of cards by making primes.",
    },
    faces: {
      title: "A, J, Q and K",
      task: "A is 1, J is 11, Q is 12 and K is 13. Can you make 137 with two cards?",
      again: "137 is 13, then 7. Which card is 13?",
      done: () => "K and 7 read as 137, a prime. Two cards can make three digits, or even four.",
    },
    beat: {
      title: "Beat the field",
      task: "The CPU played 43. Answer with as many cards, two, and a greater prime.",
      again: "Try two cards that start with the 6.",
      done: (play) => `${play} beats 43! The same number of cards, and a greater prime.`,
    },
    draw: {
      title: "Draw a card",
      task: "Your 4 and 8 make no prime. Press Draw to take a card from the stock.",
      again: "Press Draw to take a new card.",
      done: (play) => `${play} is prime! You may draw one card a turn, before you play or pass.`,
    },
    pass: {
      title: "Pass",
      task: "Q and K make 1213, the greatest prime of two cards. You can't beat it, so press Pass.",
      again: "Nothing in your hand beats 1213. Press Pass.",
      done: () =>
        "Passing costs nothing. When all the others pass, the field clears and the last to play starts afresh.",
    },
    foul: {
      title: "A foul",
      task: "91 looks prime, doesn't it? Play it, and see what happens.",
      again: "This once, fall into the trap: play 9, then A.",
      done: () =>
        "91 = 7 × 13, so it's a foul. Your cards come back, and you draw as many as you laid (only one under beginner rules).",
    },
    composite: {
      title: "Composites",
      task: "6 isn't prime, but you may play it with its prime factors. Tap 6, “= Factors”, 2, “×”, 3, then Play.",
      again: "Tap 6, “= Factors”, 2, “×”, 3.",
      done: (play) => `${play}. Only the number stays on the field, and the factor cards leave your hand too!`,
    },
    joker: {
      title: "The joker",
      task: "Beside other cards, the joker is any number from 0 to 13. Use it to beat 61.",
      again: "Tap the 8, then the joker. Which number would make a prime?",
      done: (play) => `${play} is prime! The joker is whichever card you are missing.`,
    },
    trump: {
      title: "The joker alone",
      task: "Alone, the joker beats any single card, even a K. Tap it, choose “Use it alone”, and play.",
      again: "Only the joker, all by itself, beats a K.",
      done: () => "A lone joker clears the field at once, and you play again.",
    },
    cut: {
      title: "57, the cut",
      task: "57 isn't prime, but a great mathematician is said to have called it one. So it's allowed. Try it!",
      again: "Tap the 5, then the 7.",
      done: () => "The Grothendieck cut! 57 clears the field, and you play again.",
    },
    revolution: {
      title: "1729, the revolution",
      task: "The field is empty, so you may play any number of cards. Try the other special number, 1729.",
      again: "Tap A, 7, 2 and 9, in that order.",
      done: () => "The Ramanujan revolution! Until the next 1729, smaller numbers win.",
    },
    out: {
      title: "Go out",
      task: "The first with no cards left wins. The revolution is still on: beat 41 with your last two!",
      again: "Try your two cards with the smaller one first.",
      done: (play) => `${play} is smaller than 41, and your hand is empty. You win!`,
    },
  },
  {
    number: {
      title: "カードで数をつくる",
      task: "手札を先になくせば勝ちです。4、3 の順にタップすると 43 になります。できたら「出す」を押しましょう。",
      again: "先に 4、次に 3 をタップしましょう。",
      done: () => "43 は、1 と 43 でしか割り切れない「素数」です。素数をつくって、手札を減らしていきましょう。",
    },
    faces: {
      title: "A・J・Q・K",
      task: "A は 1、J は 11、Q は 12、K は 13 です。2枚で 137 をつくれますか？",
      again: "137 は「13」と「7」。13 のカードはどれでしょう？",
      done: () => "K と 7 で 137、素数です。2枚でも、3けたや4けたの数がつくれます。",
    },
    beat: {
      title: "場より大きい素数を出す",
      task: "CPU が 43 を出しました。同じ2枚で、もっと大きい素数を出しましょう。",
      again: "6 から始まる2枚をためしてみましょう。",
      done: (play) => `${play} で返せました！ 「同じ枚数で、より大きく」が基本です。`,
    },
    draw: {
      title: "ドロー",
      task: "4 と 8 では素数がつくれません。「ドロー」を押して、山札から1枚引きましょう。",
      again: "まず「ドロー」を押して、1枚引きましょう。",
      done: (play) => `${play} は素数！ 自分の番には、出す前やパスの前に1枚だけ引けます。`,
    },
    pass: {
      title: "パス",
      task: "Q と K の 1213 は、2枚出しで最大の素数。勝てないときは「パス」を押しましょう。",
      again: "この手札では 1213 に勝てません。「パス」を押しましょう。",
      done: () => "パスは何回してもだいじょうぶ。ほかの全員がパスすると場が流れ、最後に出した人から再開します。",
    },
    foul: {
      title: "反則とペナルティ",
      task: "91 は素数に見えますね。出すとどうなるか、ためしてみましょう。",
      again: "今回はわざと引っかかってみましょう。9、A の順です。",
      done: () =>
        "91 = 7 × 13 なので反則です。カードは手札に戻り、出した枚数だけ山札から引きます（入門ルールでは1枚だけ）。",
    },
    composite: {
      title: "合成数出し",
      task: "素数でない 6 も、素数のかけ算をそえれば出せます。6、「= 素因数」、2、「×」、3 の順にタップしましょう。",
      again: "6、「= 素因数」、2、「×」、3 の順です。",
      done: (play) => `${play}、お見事！ 場に残るのは左の数だけ。かけ算に使ったカードも手札から減らせます。`,
    },
    joker: {
      title: "ジョーカー",
      task: "ほかのカードと並べると、ジョーカーは 0〜13 の好きな数になります。61 より大きい素数をつくりましょう。",
      again: "8、ジョーカーの順にタップ。いくつにすれば素数になるでしょう？",
      done: (play) => `${play} は素数！ ジョーカーは、足りないカードの代わりになります。`,
    },
    trump: {
      title: "ジョーカーの1枚出し",
      task: "1枚出しでは、ジョーカーが最強。タップして「1枚で出す」を選び、K に勝ちましょう。",
      again: "K に勝てるのは、ジョーカー1枚だけです。",
      done: () => "ジョーカーを1枚で出すとすぐに場が流れ、もう一度あなたの番になります。",
    },
    cut: {
      title: "57 はグロタンカット",
      task: "57 は素数ではありません。でも、大数学者が素数とまちがえたという逸話から、特別に出せます。",
      again: "5、7 の順にタップしましょう。",
      done: () => "グロタンカット！ 57 を出すとすぐに場が流れ、もう一度あなたの番になります。",
    },
    revolution: {
      title: "1729 で革命",
      task: "場が空のときは、何枚でも出せます。もう一つの特別な数、1729 を出してみましょう。",
      again: "A、7、2、9 の順にタップしましょう。",
      done: () => "ラマヌジャン革命！ 次に 1729 が出るまで、小さい数ほど強くなります。",
    },
    out: {
      title: "上がり",
      task: "先に手札をなくした人の勝ち。いまは革命中です。最後の2枚で 41 に勝ちましょう！",
      again: "小さいほうのカードから、2枚並べてみましょう。",
      done: (play) => `${play} は 41 より小さい素数。手札がなくなって、あなたの勝ちです！`,
    },
  },
);
