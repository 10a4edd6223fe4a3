// What a review opens with: the one or two moments that decided the game.
import { nameAt, type Sitter } from "../../board/seating";
import { lettersOf } from "../../cards/faces";
import { lookUp, strings } from "../../core/i18n";
import type { Cause, Moment } from "../../protocol/messages";
import { MathText } from "../../ui/MathText";
import type { Analysis } from "./analysis";
import { t } from "./strings";
import { choiceText, lineText, moveText, percent } from "./wording";

interface Facts {
  /** The player of the turn, and the winner. */
  who: string;
  winner: string;
  move: string;
  line: string;
  drawn: string;
  penalty: string;
  /** Of a mistake. */
  chosen: string;
  better: string;
}

const words = strings(
  {
    title: "What decided it",
    deal: "The deal",
    by: { play: "By play", luck: "By luck" },
    winners: {
      deal: (f: Facts) => `${f.winner} was well ahead from the deal.`,
      draw: (f: Facts) => `${f.who} drew ${f.drawn}, which was lucky.`,
      penalty: (f: Facts) => `${f.who} fouled, and took good cards: ${f.penalty}.`,
      lucky_guess: (f: Facts) => `${f.who} guessed ${f.move}, and it was prime.`,
      run: (f: Facts) => `${f.who} went out with ${f.line}.`,
      good_move: (f: Facts) => `${f.who} gained most by this move: ${f.move}.`,
      forfeit: (_: Facts) => "A player left, or ran out of time.",
    },
    losers: {
      draw: (f: Facts) => `${f.who} drew ${f.drawn}, where another card would have helped.`,
      penalty: (f: Facts) => `${f.who} fouled, and took poor cards: ${f.penalty}.`,
      failed_guess: (f: Facts) => `${f.who} made a fair guess, and it was not prime.`,
      sound_move: (f: Facts) => `${f.who} made no clear mistake (${f.move}), but it suited the winner's hidden hand.`,
      mistake: (f: Facts) => `${f.who} went wrong (${f.chosen}). Better: ${f.better}.`,
      unknown_number: (f: Facts) => `${f.who} could have played ${f.line}, had they known it.`,
    },
  },
  {
    title: "勝負の分かれ目",
    deal: "初期手札",
    by: { play: "実力", luck: "運" },
    winners: {
      deal: (f) => `${f.winner}が初期手札から優勢でした。`,
      draw: (f) => `${f.who}のドロー ${f.drawn} が幸運でした。`,
      penalty: (f) => `${f.who}が反則で引いた ${f.penalty} が強力でした。`,
      lucky_guess: (f) => `${f.who}の勘出し ${f.move} が素数でした。`,
      run: (f) => `${f.who}が ${f.line} で上がりきりました。`,
      good_move: (f) => `${f.who}の ${f.move} で形勢が傾きました。`,
      forfeit: () => "投了・退出、または時間切れです。",
    },
    losers: {
      draw: (f) => `${f.who}のドローは ${f.drawn} で、欲しいカードを引けませんでした。`,
      penalty: (f) => `${f.who}が反則で引いた ${f.penalty} が不運でした。`,
      failed_guess: (f) => `${f.who}の勘出しが外れました。`,
      sound_move: (f) => `${f.who}の ${f.move} は悪い手ではありませんが、${f.winner}の手札に好都合でした。`,
      mistake: (f) => `${f.who}の ${f.chosen} が敗着で、${f.better} が有力でした。`,
      unknown_number: (f) => `${f.who}は ${f.line} を覚えていれば出せました。`,
    },
  },
);

interface Props {
  analysis: Analysis;
  sitters: readonly Sitter[];
  onStep(step: number): void;
}

function causeText({ analysis, sitters }: Props, { turn: step, cause, line = [] }: Moment & Partial<Cause>): string {
  const turn = analysis.positions.turns[step];
  const review = analysis.reviews.value.get(step);
  if (!turn) return "";
  const [better] = review?.better ?? [];
  const facts: Facts = {
    who: nameAt(sitters, turn.seat),
    winner: nameAt(sitters, analysis.winner ?? 0),
    move: moveText(turn),
    line: lineText(line),
    drawn: turn.events.map((event) => (event.type === "drew" ? event.card : "")).join(""),
    penalty: lettersOf(
      turn.events.flatMap((event) => (event.type === "fouled" ? event.penalty : [])).map((card) => ({ card })),
    ),
    chosen: review ? choiceText(review.played, false) : "",
    better: better ? choiceText(better, true) : "",
  };
  const losers = turn.seat === analysis.winner ? undefined : lookUp(words().losers, cause);
  return (losers ?? lookUp(words().winners, cause))?.(facts) ?? "";
}

export function Summary(props: Props) {
  const { analysis, sitters, onStep } = props;
  const moments = analysis.moments.value;
  const { winner } = analysis;
  if (winner === undefined || moments?.length === 0) return null;
  return (
    <section class="summary" aria-label={words().title}>
      {!moments && <p class="muted">{words().title}…</p>}
      {moments?.map((moment) => {
        const isDeal = moment.cause === "deal";
        return (
          <button key={moment.turn} type="button" onClick={() => onStep(moment.turn)}>
            <span class="summary-head">
              <span class="turning-dot" />
              <b>{isDeal ? words().deal : t().turn(moment.turn + 1)}</b>
              {moment.by && <span class="chip">{words().by[moment.by]}</span>}
              <small>
                <bdi>{nameAt(sitters, winner)}</bdi> {percent(moment.before)}
                {!isDeal && ` → ${percent(moment.after)}`}
              </small>
            </span>
            <span>{moment.cause ? <MathText text={causeText(props, moment)} /> : "…"}</span>
          </button>
        );
      })}
    </section>
  );
}
