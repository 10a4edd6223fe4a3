// Primes offered for the list: those met in games, and those that would help most.
import { useState } from "preact/hooks";
import { PlayCards } from "../../cards/CardRow";
import { notify } from "../../core/notices";
import { useAnswer } from "../../protocol/useAnswer";
import { Segmented } from "../../ui/controls";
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

function AddButton({ value, text }: { value: string; text: string }) {
  const known = listed.value.has(value);
  const edit = known && editsAt("next").find(({ added }) => added.includes(value));
  return (
    <button
      type="button"
      class="button small"
      aria-label={edit ? t().remove(value) : t().addOne(value)}
      disabled={known && !edit}
      onClick={() => (edit ? undo(edit) : add("next", [text]))}
    >
      {known ? "✓" : "+"}
      {edit && <Icon name="undo" />}
    </button>
  );
}

/** The fewest cards that a suggestion may have. */
const SIZES = [2, 6, 9];

function Suggestions({ repertoire, least }: { repertoire: string; least: number }) {
  const asking = useAnswer({ type: "list_next", repertoire, least_cards: least });
  if (!asking.answer) return <Waiting asking={asking} />;
  const { deals, suggestions } = asking.answer;
  return (
    <>
      <ol class="suggestions">
        {suggestions.map(({ value, text, play, deals_helped, wins }) => (
          <li key={value}>
            <PlayCards play={play} />
            <small>
              <b>{value}</b> {t().helps(((1000 * wins) / deals).toFixed(1), ((100 * deals_helped) / deals).toFixed(1))}
            </small>
            <AddButton value={value} text={text} />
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
  const [least, setLeast] = useState(2);
  return (
    <section class="panel">
      <h2>{t().next}</h2>
      {basis === undefined ? (
        <p class="help">{t().nextHelp}</p>
      ) : (
        <>
          <Segmented
            label={t().nextSize}
            value={least}
            choices={SIZES.map((cards, i) => [cards, i === 0 ? t().anySize : t().fromCards(cards)])}
            onChange={(cards) => setLeast(cards)}
          />
          <Suggestions repertoire={basis} least={least} />
        </>
      )}
      <Changes place="next" />
      {basis !== listText() && (
        <button type="button" class="button" onClick={() => setBasis(listText())}>
          {basis === undefined ? t().measure : t().measureAgain}
        </button>
      )}
    </section>
  );
}
