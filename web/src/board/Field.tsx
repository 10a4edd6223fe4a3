// The middle of the table: the stock, the play to beat with its value, and a composite's factors beside it.
import { BigNumber } from "../cards/BigNumber";
import { Card } from "../cards/Card";
import { CardRow, FactorCards } from "../cards/CardRow";
import { digitsOf, factorsText } from "../cards/faces";
import type { Play } from "../protocol/messages";
import { MathText } from "../ui/MathText";
import { t } from "./strings";
import "./board.css";

export function Stock({ cards }: { cards: number | "?" }) {
  return (
    <div class={cards === 0 ? "stock spent" : "stock"}>
      <Card face={{ card: "?" }} silent />
      <span>
        {t().stock} <b>{cards}</b>
      </span>
    </div>
  );
}

interface Props {
  play?: Play;
  /** Stamped beside the value. */
  seal?: string;
}

export function Field({ play, seal }: Props) {
  return (
    <section class="field" aria-label={t().field}>
      {play ? (
        <div key={play.text} class="field-play" style={{ "--count": play.number.length }}>
          <div class="field-top">
            <CardRow faces={play.number} />
            <p class="field-value">
              <BigNumber text={digitsOf(play.number)} />
              {seal && <span class="seal">{seal}</span>}
            </p>
          </div>
          {!!play.factors?.length && (
            <div class="field-factors">
              <small>{t().factors}</small>
              <FactorCards factors={play.factors} />
              <b>
                <MathText text={`= ${factorsText(play)}`} />
              </b>
            </div>
          )}
        </div>
      ) : (
        <p class="field-empty">{t().emptyField}</p>
      )}
    </section>
  );
}
