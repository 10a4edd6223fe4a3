// Primes offered for the list: those met in games, and those that would help most.
import { useState } from "preact/hooks";
import { CardRow } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import { notify } from "../../core/notices";
import { useAnswer } from "../../protocol/useAnswer";
import { Icon } from "../../ui/Icon";
import { Waiting } from "../study/parts";
import { ChangeRow, Changes } from "./Changes";
import { addEntries, editsAt, undo } from "./edits";
import { listed, listText } from "./list";
import { dismissed, dismissMet, offered, recallMet } from "./met";
import { readAddition } from "./reading";
import { t } from "./strings";

async function add(place: "met" | "next", values: string[]) {
  const reading = await readAddition(values.join("\n"));
  if ("problem" in reading) notify(reading.problem());
  else addEntries(place, reading.entries);
}

export function MetPanel() {
  const [values, gone] = [offered(), dismissed()];
  if (values.length + gone.length + editsAt("met").length === 0) return null;
  return (
    <section class="panel">
      <h2>{t().met}</h2>
      {values.length > 0 && (
        <>
          <div class="list-numbers">
            {values.map((value) => (
              <button
                key={value}
                type="button"
                class="button small"
                aria-label={t().addOne(value)}
                onClick={() => add("met", [value])}
              >
                + {value}
              </button>
            ))}
          </div>
          <div class="study-actions">
            <button type="button" class="button" onClick={dismissMet}>
              {t().dismiss}
            </button>
            <button type="button" class="button" onClick={() => add("met", values)}>
              {t().addAll}
            </button>
          </div>
        </>
      )}
      {gone.length > 0 && <ChangeRow text={t().dismissed(gone)} onUndo={recallMet} />}
      <Changes place="met" />
    </section>
  );
}

function AddButton({ value }: { value: string }) {
  const known = listed.value.has(value);
  const edit = known && editsAt("next").find(({ added }) => added.includes(value));
  return (
    <button
      type="button"
      class="button small"
      aria-label={edit ? t().remove(value) : t().addOne(value)}
      disabled={known && !edit}
      onClick={() => (edit ? undo(edit) : add("next", [value]))}
    >
      {known ? "✓" : "+"}
      {edit && <Icon name="undo" />}
    </button>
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
            <AddButton value={value} />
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
      <Changes place="next" />
      {basis !== listText() && (
        <button type="button" class="button" onClick={() => setBasis(listText())}>
          {basis === undefined ? t().measure : t().measureAgain}
        </button>
      )}
    </section>
  );
}
