// The list by size. A tap removes a number, and the last removal can be undone.

import { useState } from "preact/hooks";
import type { ListEntry } from "../../protocol/messages";
import { Icon } from "../../ui/Icon";
import { copyText, saveText } from "../../ui/share";
import { entries, type Group, groups, listFile, setEntries } from "./list";
import { t } from "./strings";

/** A longer group starts closed, and is not drawn until it is opened. */
const SHORT = 40;

function GroupView({ group, onRemove }: { group: Group; onRemove(entry: ListEntry): void }) {
  const [open, setOpen] = useState(group.entries.length <= SHORT);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t().group(group.cards, group.entries.length)}</summary>
      <div class="list-numbers">
        {open &&
          group.entries.map((entry) => (
            <button
              key={entry.value}
              type="button"
              class="button small"
              title={entry.value}
              aria-label={t().remove(entry.text)}
              onClick={() => onRemove(entry)}
            >
              {entry.text}
              <Icon name="close" />
            </button>
          ))}
      </div>
    </details>
  );
}

export function ListPanel() {
  const [removed, setRemoved] = useState<ListEntry[]>([]);
  function remove(gone: ListEntry[]) {
    setRemoved(gone);
    setEntries(entries.value.filter((entry) => !gone.includes(entry)));
  }
  const empty = entries.value.length === 0;
  return (
    <section class="panel prime-list">
      <h2>{t().list(entries.value.length)}</h2>
      {empty && <p class="help">{t().empty}</p>}
      {groups.value.map((group) => (
        <GroupView key={group.cards ?? -1} group={group} onRemove={(entry) => remove([entry])} />
      ))}
      <div class="study-actions">
        {removed.length > 0 && (
          <button
            type="button"
            class="button"
            onClick={() => setEntries([...entries.value, ...removed]) && setRemoved([])}
          >
            {t().undo(removed.length === 1 ? (removed[0]?.text ?? "") : t().everything)}
          </button>
        )}
        {!empty && (
          <>
            <button type="button" class="button" onClick={() => saveText("primes.txt", listFile())}>
              <Icon name="save" />
              {t().save}
            </button>
            <button type="button" class="button" onClick={() => copyText(listFile())}>
              <Icon name="copy" />
              {t().copy}
            </button>
            <button type="button" class="button" onClick={() => remove(entries.value)}>
              {t().clear}
            </button>
          </>
        )}
      </div>
    </section>
  );
}
