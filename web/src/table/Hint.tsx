// With assist on, the engine's advice and the plan behind it: "487, then KKJ, then 625 = 5^4".
import { useEffect, useState } from "preact/hooks";
import { lettersOf, playText } from "../cards/faces";
import { strings } from "../core/i18n";
import type { Answer, Play } from "../protocol/messages";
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
    guess: (percent: number) => `The first play is a guess, with about a ${percent}% chance.`,
    foul: "Foul on purpose with these cards, to draw more.",
  },
  {
    hint: "ヒント",
    thinking: "考えています…",
    draw: "まず1枚引いて、もう一度ヒントを見ましょう。",
    pass: "パスしましょう。",
    discard: (cards) => `${cards} を戻しましょう。`,
    plan: (plays, goesOut) => `${plays.join(" → ")}${goesOut ? " で上がり。" : ""}`,
    guess: (percent) => `（最初は勘出し。素数の確率は約${percent}%）`,
    foul: "このカードでわざと反則して、手札を増やしましょう。",
  },
);

type Advice = Answer<"hint">;

/** Players call a prime by its cards. */
function called(play: Play): string {
  const letters = lettersOf(play.number);
  if (play.factors?.length || letters === "X" || /^[2-9]+$/.test(letters)) return playText(play);
  return `${letters} (${playText(play)})`;
}

function adviceText({ action, plan = [], goes_out = false, legal_chance = 1 }: Advice): string {
  if (action.type === "draw") return t().draw;
  if (action.type === "discard") return t().discard(action.cards.join(" "));
  if (action.type !== "play") return t().pass;
  if (legal_chance === 0) return t().foul;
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
    const reply = await session.connection.request({ type: "hint", repertoire });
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
