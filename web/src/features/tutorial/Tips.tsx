// The coach at a live table. The host says which tips apply, and one of them is given on each of the player's turns.
import { useEffect, useRef, useState } from "preact/hooks";
import { factoringText } from "../../board/wording";
import { faceName, faceOf, lettersOf } from "../../cards/faces";
import type { Tip } from "../../protocol/messages";
import type { TableSession, TableState } from "../../table/session";
import { MathText } from "../../ui/MathText";
import { Coach } from "./Coach";
import { t } from "./strings";

/** These say what to do now, so they are given every time. The others are advice, which wears thin. */
const URGENT = ["go_out", "no_prime"];
const MOST_REPEATS = 2;

function tipText(tip: Tip, canDraw: boolean): string | undefined {
  const words = t().tips;
  switch (tip.tip) {
    case "go_out":
      return words.goOut;
    case "joker":
      return words.joker;
    case "no_prime":
      return canDraw ? words.drawFirst : words.pass;
    case "cut":
      return words.cut;
    case "keep_ender":
      return words.keepEnder([...new Set(tip.cards)].map((card) => faceName(faceOf(card))).join(" / "));
    case "looks_prime":
      return words.looksPrime(tip.play.value ?? "", factoringText(tip.factoring));
    case "digit_sum": {
      const value = tip.play.value ?? "";
      return words.digitSum(value, `${[...value].join(" + ")} = ${tip.sum}`);
    }
  }
}

/** The urgent tip, or else the advice that has been `given` least. */
function choose(tips: Tip[], given: readonly string[]): Tip | undefined {
  const times = ({ tip }: Tip) => given.filter((name) => name === tip).length;
  const fresh = tips.filter((tip) => times(tip) < MOST_REPEATS).sort((a, b) => times(a) - times(b));
  return tips.find(({ tip }) => URGENT.includes(tip)) ?? fresh[0];
}

export function Tips({ session, state }: { session: TableSession; state: TableState }) {
  const [tip, setTip] = useState<Tip>();
  const given = useRef<string[]>([]);
  const { view } = state;
  useEffect(() => {
    setTip(undefined);
    if (view.end || view.to_act !== view.seat || view.to_discard > 0) return undefined;
    let current = true;
    const hand = lettersOf(view.hand.map(faceOf));
    const position = { rules: state.settings.rules, hand, field: view.field ?? undefined, reversed: view.reversed };
    void session.connection.request({ type: "tips", ...position }).then((reply) => {
      const chosen = current && reply.type === "answer" && choose(reply.tips, given.current);
      if (!chosen) return;
      given.current.push(chosen.tip);
      setTip(chosen);
    });
    return () => {
      current = false;
    };
  }, [session, state.game, state.step]);

  const text = tip && tipText(tip, view.can_draw);
  return <Coach tone="tip">{text && <MathText text={text} />}</Coach>;
}
