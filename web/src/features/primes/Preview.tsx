// What a text would add to the list.
import { Dialog } from "../../ui/Dialog";
import { knownAmong, newAmong } from "./edits";
import { groupsOf, listed } from "./list";
import { Remarks } from "./Remarks";
import type { Reading } from "./reading";
import { t } from "./strings";

const SAMPLES = 6;

export interface Import {
  reading: Reading;
  name?: string;
  onAdd(): void;
}

export function Preview({ reading, name, onAdd, onClose }: Import & { onClose(): void }) {
  const fresh = newAmong(reading.entries);
  const respelled = fresh.filter(({ value }) => listed.value.has(value)).length;
  return (
    <Dialog title={t().preview} onClose={onClose}>
      {name && <p class="help list-file">{name}</p>}
      <p>
        <b>{t().willAdd(fresh.length - respelled, listed.value.size)}</b> {respelled > 0 && t().willRespell(respelled)}{" "}
        {t().leftOut(knownAmong(reading.entries), reading.error_count)}
      </p>
      <Remarks reading={reading} />
      {groupsOf(fresh).map(({ cards, entries }) => (
        <p key={cards ?? -1} class="list-sample">
          <b>{t().group(cards, entries.length)}</b>
          {entries
            .slice(0, SAMPLES)
            .map(({ text, mnemonic }) => (mnemonic ? `${text}（${mnemonic}）` : text))
            .join(" ")}
          {entries.length > SAMPLES && " …"}
        </p>
      ))}
      <div class="study-actions list-decide">
        <button type="button" class="button" onClick={onClose}>
          {t().cancel}
        </button>
        <button type="button" class="button primary" disabled={fresh.length === 0} onClick={onAdd}>
          {t().addThese(fresh.length)}
        </button>
      </div>
    </Dialog>
  );
}
