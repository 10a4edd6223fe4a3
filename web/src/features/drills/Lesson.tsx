// Why an answer is right or wrong: factors, and the check that would have found them.
import { useId } from "preact/hooks";
import { factoringText, faultText } from "../../board/wording";
import { PlayCards } from "../../cards/CardRow";
import { playText } from "../../cards/faces";
import { lookUp } from "../../core/i18n";
import type { Answer, Fact } from "../../protocol/messages";
import { MathText } from "../../ui/MathText";
import { listed } from "../primes/list";
import { takeFocus } from "../study/parts";
import { t } from "./strings";

/** "1 − 123 + 456 = 334", or just the number if there is nothing to add. */
function sumText(terms: number[], total: number): string {
  const sum = terms.map((term) => `${term < 0 ? "−" : "+"} ${Math.abs(term)}`).join(" ");
  return `${sum.replace(/^\+ /, "").replace(/^− /, "−")} = ${total}`;
}

function Facts({ facts }: { facts: Fact[] }) {
  const told = facts.filter(({ factoring, shortcut }) => factoring || shortcut);
  const primes = facts.filter((fact) => !told.includes(fact)).map(({ value }) => value);
  return (
    <ul class="drill-facts">
      {told.map(({ value, factoring, shortcut }) => (
        <li key={value}>
          <b>
            <MathText text={factoring ? `${value} = ${factoringText(factoring)}` : t().arePrime([value])} />
          </b>
          {shortcut && (
            <small>{t().shortcut(shortcut.test, sumText(shortcut.terms, shortcut.total), shortcut.divisors)}</small>
          )}
        </li>
      ))}
      {primes.length > 0 && (
        <li>
          <b>{t().arePrime(primes)}</b>
        </li>
      )}
    </ul>
  );
}

interface Props {
  marking: Answer<"drill_mark">;
  /** The number that the question was about. */
  subject?: string;
  laid: string;
  onNext(): void;
}

export function Lesson({ marking, subject, laid, onNext }: Props) {
  const id = useId();
  const { mark, facts, larger, model, fault } = marking;
  const own = listed.value.get(model?.value ?? subject ?? "");
  const right = mark === "right";
  const mistake = fault ? t().foul(faultText(fault, laid.split(" ")[0] ?? "")) : lookUp(t().mistakes, mark)?.(laid);
  return (
    <section class={`panel outcome drill-lesson ${right ? "good" : mark === "gave_up" ? "" : "bad"}`}>
      <div id={id}>
        <h2>{right ? t().right : mark === "gave_up" ? t().answer : t().wrong}</h2>
        {mistake && (
          <p>
            <MathText text={mistake} />
          </p>
        )}
        {own?.mnemonic && (
          <p class="drill-mnemonic">
            <b>{own.value}</b> {own.mnemonic}
          </p>
        )}
        {facts.length > 0 && <Facts facts={facts} />}
        {model && (
          <p class="row">
            {!right && mark !== "gave_up" && t().model} <PlayCards play={model} />
            <b>
              <MathText text={playText(model)} />
            </b>
          </p>
        )}
        {larger.length > 0 && (
          <>
            <p class="help">{t().larger}</p>
            <Facts facts={larger} />
          </>
        )}
      </div>
      <button ref={takeFocus} type="button" class="button primary" aria-describedby={id} onClick={onNext}>
        {t().next}
      </button>
    </section>
  );
}
