import { strings } from "../core/i18n";

export const t = strings(
  {
    title: "How to play",
    blurb: "The rules in three minutes, and the stories of 57 and 1729.",
    topics: {
      numbers: {
        title: "Cards make numbers",
        text: [
          "Be the first to get rid of all your cards, by playing primes: numbers above 1 that only 1 and themselves divide.",
          "A is 1, J is 11, Q is 12 and K is 13. Cards side by side are read as one number. In writing, 10 is T and a joker is X.",
        ],
      },
      turn: {
        title: "Your turn",
        text: [
          "You may draw one card. Then play or pass.",
          "On an empty field, lead with as many cards as you like. Otherwise play the same number of cards as the field, making a greater number.",
          "Passing costs nothing, and you may play again later. When everyone else has passed, the field goes under the stock and whoever played last leads.",
        ],
      },
      foul: {
        title: "Not a prime? A foul",
        text: [
          "Take your cards back and draw as many as you laid down (just one under beginner rules). Your turn is over.",
          "Under the official rules, if the stock runs short, each other player puts the missing number of cards under it from their own hand.",
          "Guessing is part of the game. Strong players even foul on purpose, because more cards make more primes.",
        ],
      },
      composite: {
        title: "Composites",
        text: [
          "A number that is not prime can be played if you also lay down its prime factors from your hand. Exponents are allowed. Only the number itself counts against the field, but you are rid of every card.",
          "Choose the number, press “= Factors”, and then choose the factors with × between them. A wrong factorisation is a foul.",
        ],
      },
      joker: {
        title: "The joker",
        text: [
          "Beside other cards a joker is any number from 0 to 13, though no number may start with 0. Alone, it beats any single card and clears the field, and you lead again.",
        ],
      },
      cut: {
        title: "57: the Grothendieck cut",
        text: ["57 may be played as if it were prime. It clears the field at once, and you lead again."],
        story:
          "Alexander Grothendieck, one of the great mathematicians of the 20th century, thought in the most general terms. The story goes that when asked to take an actual prime as an example, he chose 57. It has been the “Grothendieck prime” ever since.",
      },
      revolution: {
        title: "1729: the Ramanujan revolution",
        text: ["1729 may be played too. From then on smaller numbers win, until someone plays 1729 again."],
        story:
          "Visiting Srinivasa Ramanujan on his sickbed, G. H. Hardy remarked that the number of his taxi, 1729, was a dull one. Ramanujan answered at once that it is the smallest number that is a sum of two cubes in two different ways.",
      },
      end: {
        title: "The end",
        text: [
          "Players are ranked in the order that they go out. If nobody will play, or the game's time runs out, the fewest cards win.",
        ],
      },
      tips: {
        title: "Three tips",
        text: [
          "A prime of two or more digits ends in 1, 3, 7 or 9. Save A, 3, 7, 9, J and K for the end, and spend even cards at the front.",
          "If the digits add up to a multiple of 3, so is the number, in any order.",
          "Beware of 91, 119 and 133. They look prime, but 7 divides them all.",
        ],
      },
      compositeGame: {
        title: "A variant: Composite Daifugo",
        text: [
          "Here every play is a composite with its factors. A play without factors, even 57 or a lone joker, is a foul, unless it is your last one to three cards.",
          "So a hand is built to be laid down in a few long factorisations. Choose it among the rules in the settings.",
        ],
      },
    },
  },
  {
    title: "あそびかた",
    blurb: "3分でわかるルールと、57 と 1729 の物語。",
    topics: {
      numbers: {
        title: "カードを並べて数を作る",
        text: [
          "素数（1 とその数自身でしか割り切れない、2 以上の数）を出していき、手札を早くなくした人の勝ちです。",
          "A は 1、J は 11、Q は 12、K は 13。並べたカードは、つなげて1つの数として読みます。文字で書くときは、10 を T、ジョーカーを X とします。",
        ],
      },
      turn: {
        title: "自分の番にすること",
        text: [
          "まず、山札から1枚引くことができます（ドロー）。そのあと、カードを出すかパスします。",
          "場が空なら、親として好きな枚数で出せます。場にカードがあれば、同じ枚数で、より大きい数を出します。",
          "パスしても、あとでまた出せます。ほかの全員がパスすると場が流れて山札の下に戻り、最後に出した人が親になります。",
        ],
      },
      foul: {
        title: "素数でなければ反則",
        text: [
          "出したカードを手札に戻し、同じ枚数を山札から引きます（入門ルールでは1枚）。番は次の人に移ります。",
          "公式ルールでは、山札が足りないとき、ほかの全員が足りない枚数ずつ手札を山札の下に戻します。",
          "勘で出して素数と出会うのも楽しみのひとつ。手札が多いほど作れる素数は増えるので、上級者はわざと反則することもあります。",
        ],
      },
      composite: {
        title: "合成数出し",
        text: [
          "素数でない数も、その素因数分解を手札で作って添えれば出せます。指数も使えます。場の枚数に数えるのは合成数のカードだけですが、素因数のカードも手札から減ります。",
          "数を並べたら「= 素因数」を押し、× をはさみながら素因数を選びます。素因数分解をまちがえると反則です。",
        ],
      },
      joker: {
        title: "ジョーカー",
        text: [
          "ほかのカードと並べると、0〜13 の好きな数になります（先頭を 0 にはできません）。1枚で出すと、どの1枚出しにも勝って場が流れ、もう一度親になれます。",
        ],
      },
      cut: {
        title: "57：グロタンカット",
        text: ["57 は素数ではありませんが、特別に出せます。すぐに場が流れ、もう一度親になれます。"],
        story:
          "20世紀を代表する数学者グロタンディークは、とことん抽象的に考える人でした。「具体的な素数で説明してください」と頼まれて 57 を挙げた、という逸話から、57 は「グロタンディーク素数」と呼ばれています。",
      },
      revolution: {
        title: "1729：ラマヌジャン革命",
        text: ["1729 も特別に出せます。次に 1729 が出るまで、小さい数のほうが強くなります。"],
        story:
          "療養中のラマヌジャンを見舞ったハーディが「乗ってきたタクシーの番号は 1729。つまらない数だったよ」と言うと、ラマヌジャンは即座に「2つの立方数の和として2通りに表せる、最小の数です」と答えました。これが「タクシー数」の由来です。",
      },
      end: {
        title: "ゲームの終わり",
        text: [
          "上がった順に順位が決まります。誰も出さない状態が続いたときや、ゲームの制限時間が来たときは、手札の少ない順です。",
        ],
      },
      tips: {
        title: "3つのコツ",
        text: [
          "2桁以上の素数の一の位は 1、3、7、9 のどれかです。A・3・7・9・J・K は末尾用に残し、偶数は前に並べて使いましょう。",
          "各桁の和が 3 の倍数なら、どう並べ替えても 3 の倍数です。",
          "91、119、133 は「パッと見素数」。どれも 7 で割り切れます。",
        ],
      },
      compositeGame: {
        title: "別のあそびかた：合成数大富豪",
        text: [
          "合成数出しだけで戦うルールです。素因数なしで出すと、57 やジョーカー1枚でも反則になります。ただし、最後の3枚以下で上がるときは出せます。",
          "素因数分解で手札をまとめて減らすのがコツです。設定のルールから選べます。",
        ],
      },
    },
  },
);
