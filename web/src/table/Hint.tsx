// With assist on, the engine's advice and the plan behind it: "487, then KKJ, then 625 = 5^4".
// Under the beginner rules it is an easy move with its reason.
import { useEffect, useState } from "preact/hooks";
import { lettersOf, playText, printed } from "../cards/faces";
import { strings } from "../core/i18n";
import type { Answer, Play } from "../protocol/messages";
import { presetOf } from "../setup/setup";
import { Icon } from "../ui/Icon";
import { MathText } from "../ui/MathText";
import type { TableSession, TableState } from "./session";
import "./hint.css";

const t = strings(
  {
    hint: "Hint",
    thinking: "Thinking…",
    draw: "Draw a card, and then ask again.",
    pass: "Pass.",
    discard: (cards: string) => `Give up ${cards}.`,
    plan: (plays: string[], goesOut: boolean) => `${plays.join(", then ")}${goesOut ? ", and you are out" : ""}.`,
    guess: (percent: number) => `Without assist, the first play would be a ${percent}% guess.`,
    foul: "Foul on purpose: a bigger hand has more plays.",
    falseFactors: " The false factors draw cards too.",
    easy: {
      comma: ", ",
      prime: (play: string) => `${play} is prime. `,
      other: (play: string) => `Play ${play}. `,
      goes_out: () => "It takes you out!",
      leaves_finish: (finish: string) => `That leaves ${finish} to go out on.`,
      keeps_lead: () => "The field clears, and you play again.",
      sheds_hard_cards: (cards: string) => `It uses up ${cards}, which cannot end a longer prime.`,
      fits: () => "",
      draw_may_help: (cards: string) => `No easy play, so draw.${cards && ` You need: ${cards}.`}`,
      nothing_easy: () => "No easy play. Pass: it costs nothing.",
      draw_first: () => "Draw first. One more card may give you a better way out.",
      keep_cards: () => "Pass. These cards will be more use later.",
    },
  },
  {
    hint: "ヒント",
    thinking: "考えています…",
    draw: "まず1枚引いて、もう一度ヒントを見ましょう。",
    pass: "パスしましょう。",
    discard: (cards) => `${cards} を戻しましょう。`,
    plan: (plays, goesOut) => `${plays.join(" → ")}${goesOut ? " で上がり。" : ""}`,
    guess: (percent) => `（アシストなしなら、最初は見込み約${percent}%の勘出し）`,
    foul: "わざと反則して手札を増やしましょう。",
    falseFactors: "にせの素因数の分も引けます。",
    easy: {
      comma: "・",
      prime: (play) => `${play} は素数です。`,
      other: (play) => `${play} を出しましょう。`,
      goes_out: () => "これで上がり！",
      leaves_finish: (finish) => `残りは ${finish} で上がれます。`,
      keeps_lead: () => "場が流れて、続けて出せます。",
      sheds_hard_cards: (cards) => `素数の末尾に使いにくい ${cards} を減らせます。`,
      fits: () => "",
      draw_may_help: (cards) => `かんたんな手がないので、ドロー。${cards && `${cards} が来れば出せます。`}`,
      nothing_easy: () => "かんたんな手がありません。パスしましょう。",
      draw_first: () => "まずドロー。1枚増えると、上がりやすくなりそうです。",
      keep_cards: () => "ここはパスして、カードを温存しましょう。",
    },
  },
);

type Advice = Answer<"hint">;

/** Players call a prime by its cards. */
function called(play: Play): string {
  const letters = lettersOf(play.number);
  if (play.factors?.length || letters === "X" || /^[2-9]+$/.test(letters)) return playText(play);
  return `${letters} (${playText(play)})`;
}

function easyText(why: NonNullable<Advice["why"]>, { plan: [play, finish] = [], cards = [], kind }: Advice): string {
  const { easy } = t();
  const reason = easy[why](finish ? called(finish) : [...new Set(cards)].map(printed).join(easy.comma));
  return play ? `${(kind === "prime" ? easy.prime : easy.other)(called(play))}${reason}`.trim() : reason;
}

function adviceText(advice: Advice): string {
  const { action, plan = [], goes_out = false, legal_chance = 1, why } = advice;
  if (why) return easyText(why, advice);
  if (action.type === "draw") return t().draw;
  if (action.type === "discard") return t().discard(action.cards.join(" "));
  if (action.type !== "play") return t().pass;
  if (legal_chance === 0) return t().foul + (plan[0]?.factors?.length ? t().falseFactors : "");
  const guess = legal_chance < 1 ? ` ${t().guess(Math.round(legal_chance * 100))}` : "";
  return t().plan(plan.map(called), goes_out) + guess;
}

/** A hint lasts until the next move. `onAdvice` is called only if it comes before then. */
export function useHint(
  session: TableSession,
  state: TableState,
  repertoire: string | undefined,
  onAdvice: (advice: Advice) => void,
) {
  const [hint, setHint] = useState<Advice | "thinking" | null>(null);
  useEffect(() => setHint(null), [state.game, state.step]);
  async function ask() {
    if (hint === "thinking") return;
    setHint("thinking");
    const beginner = !repertoire && presetOf(state.settings.rules) === "beginner";
    const reply = await session.connection.request({ type: "hint", repertoire, beginner });
    const now = session.state.peek();
    if (now?.game !== state.game || now.step !== state.step) return;
    setHint(reply.type === "answer" ? reply : null);
    if (reply.type === "answer") onAdvice(reply);
    else session.refusal.value = reply;
  }
  return { hint, ask };
}

export function HintButton({ off, onClick }: { off: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="button hint-button"
      aria-label={t().hint}
      title={t().hint}
      aria-disabled={off}
      onClick={onClick}
    >
      <Icon name="bulb" />
    </button>
  );
}

export function Hint({ hint }: { hint: Advice | "thinking" | null }) {
  return (
    <p class="hint" aria-live="polite">
      {hint === "thinking" ? (
        t().thinking
      ) : hint ? (
        <b>
          <MathText text={adviceText(hint)} />
        </b>
      ) : null}
    </p>
  );
}
