// Primes offered for the list: those met in games, and those that would help most.
import { useState } from "preact/hooks";
import { CardRow } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import { notify } from "../../core/notices";
import { useAnswer } from "../../protocol/useAnswer";
import { Waiting } from "../study/parts";
import { addToList } from "./AddPanel";
import { listed, listText } from "./list";
import { forgetMet, offered } from "./met";
import { t } from "./strings";

async function add(values: string[]) {
  const outcome = await addToList(values.join(" "));
  if ("problem" in outcome) notify(outcome.problem());
}

export function MetPanel() {
  const values = offered();
  if (values.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t().met}</h2>
      <div class="list-numbers">
        {values.map((value) => (
          <button
            key={value}
            type="button"
            class="button small"
            aria-label={t().addOne(value)}
            onClick={() => add([value])}
          >
            + {value}
          </button>
        ))}
      </div>
      <div class="study-actions">
        <button type="button" class="button" onClick={forgetMet}>
          {t().dismiss}
        </button>
        <button type="button" class="button" onClick={() => add(values)}>
          {t().addAll}
        </button>
      </div>
    </section>
  );
}

function Suggestions({ repertoire }: { repertoire: string }) {
  const asking = useAnswer({ type: "list_next", repertoire });
  if (!asking.answer) return <Waiting asking={asking} />;
  const { deals, suggestions } = asking.answer;
  return (
    <>
      <ol class="suggestions">
        {suggestions.map(({ value, text, deals_helped, saved }) => (
          <li key={value}>
            <CardRow faces={facesOf(text)} />
            <b>{value}</b>
            <small>
              {t().helps(Math.round((100 * deals_helped) / deals), (saved / 100 / deals_helped).toFixed(1))}
            </small>
            <button
              type="button"
              class="button small"
              aria-label={t().addOne(value)}
              disabled={listed.value.has(value)}
              onClick={() => add([value])}
            >
              {listed.value.has(value) ? "✓" : "+"}
            </button>
          </li>
        ))}
      </ol>
      <p class="help">{t().method(deals)}</p>
    </>
  );
}

export function NextPanel() {
  // The advice stays put while the player adds from it.
  const [basis, setBasis] = useState<string>();
  return (
    <section class="panel">
      <h2>{t().next}</h2>
      {basis === undefined ? <p class="help">{t().nextHelp}</p> : <Suggestions repertoire={basis} />}
      {basis !== listText() && (
        <button type="button" class="button" onClick={() => setBasis(listText())}>
          {basis === undefined ? t().measure : t().measureAgain}
        </button>
      )}
    </section>
  );
}
