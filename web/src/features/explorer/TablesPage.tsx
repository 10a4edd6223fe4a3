// Tables to learn from, which the host computes. On paper they fill one sheet.
import { lettersOf } from "../../cards/faces";
import type { Play } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Icon } from "../../ui/Icon";
import { Pending } from "./parts";
import { t } from "./strings";
import "./tables.css";

function Prime({ play }: { play: Play }) {
  return (
    <li>
      <b>{lettersOf(play.number)}</b> <span>{play.value}</span>
    </li>
  );
}

export function TablesPage() {
  const asking = useAnswer({ type: "tables" });
  if (!asking.answer) return <Pending asking={asking} />;
  const { two_cards, largest, quadruplets } = asking.answer;
  return (
    <div class="sheet">
      <div class="sheet-head">
        <h2>{t().sheet}</h2>
        <button type="button" class="button" onClick={() => print()}>
          <Icon name="print" />
          {t().print}
        </button>
        <p class="help">{t().legend}</p>
      </div>
      <section class="panel" aria-labelledby="two-cards">
        <h3 id="two-cards">{t().twoCards(two_cards.length)}</h3>
        <ul class="sheet-cells two-cards">
          {two_cards.map((play) => (
            <Prime key={play.text} play={play} />
          ))}
        </ul>
      </section>
      <section class="panel" aria-labelledby="largest">
        <h3 id="largest">{t().largest}</h3>
        <dl class="sheet-sizes">
          {largest.map(({ cards, plays }) => (
            <div key={cards}>
              <dt>{t().cards(cards)}</dt>
              <dd>
                <ol class="sheet-cells" style={{ "--cards": cards }}>
                  {plays.map((play) => (
                    <Prime key={play.text} play={play} />
                  ))}
                </ol>
              </dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="panel" aria-labelledby="quadruplets">
        <h3 id="quadruplets">{t().quadruplets}</h3>
        <p class="help">{t().quadrupletsHelp}</p>
        <ul class="sheet-cells quadruplets">
          {quadruplets.map(({ stem, primes }) => (
            <li key={stem.text}>
              <b>
                {lettersOf(stem.number)}
                <i>x</i>
              </b>{" "}
              <span>{primes.join(" ")}</span>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
