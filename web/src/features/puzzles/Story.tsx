// Each play of a plan, with what the opponent can do about it.
import { PlayCards } from "../../cards/CardRow";
import { faceName, faceOf, playText } from "../../cards/faces";
import { lookUp } from "../../core/i18n";
import type { Exchange, Rank } from "../../protocol/messages";
import { MathText } from "../../ui/MathText";
import { t } from "./strings";
import "./puzzles.css";

const cardName = (card: Rank) => (card === "X" ? faceName(faceOf(card)) : card === "T" ? "10" : card);

function fateText({ fate, draws, penalty = 0, answer, needs = [] }: Exchange, won: boolean): string {
  const words = lookUp(t().fates, fate === "rally" && !won ? "covered" : fate);
  const evident = answer?.text === needs.join("");
  const luck = needs.length > 0 && !won && !evident ? t().needs(needs.map(cardName)) : "";
  return (draws ? t().draws : "") + (words?.(answer ? playText(answer) : "", penalty) ?? "") + luck;
}

export function Story({ story, won }: { story: Exchange[]; won: boolean }) {
  return (
    <ol class="plan-story">
      {story.map((exchange, i) => (
        <li key={i}>
          <div class="row">
            <PlayCards play={exchange.play} />
            <b>
              <MathText text={playText(exchange.play)} />
            </b>
          </div>
          <p>
            <MathText text={fateText(exchange, won)} />
          </p>
          {exchange.answer && !won && (
            <div class="plan-story-answer">
              <PlayCards play={exchange.answer} />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
