// The list by size. A tap removes a number, which stays in its place, struck out, for another tap to put back.

import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { copyText, saveText } from "../../ui/share";
import { Changes } from "./Changes";
import { type Edit, editsAt, forgetEdits, removeEntries, undo } from "./edits";
import { distinct, entries, type Group, groupsOf, isOverLimit, listed, listFile } from "./list";
import { t } from "./strings";

/** A longer group starts closed, and is not drawn until it is opened. */
const SHORT = 40;

function GroupView({ group, removals }: { group: Group; removals: Map<string, Edit> }) {
  const [open, setOpen] = useState(group.entries.length <= SHORT);
  const removed = group.entries.filter(({ value }) => removals.has(value)).length;
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t().group(group.cards, group.entries.length - removed)}{" "}
        {removed > 0 && <small class="muted">{t().removedCount(removed)}</small>}
      </summary>
      <div class="list-numbers">
        {open &&
          group.entries.map((entry) => {
            const removal = removals.get(entry.value);
            return (
              <button
                key={entry.value}
                type="button"
                class={removal ? "button small removed" : "button small"}
                title={entry.value}
                aria-label={removal ? t().putBack(entry.text) : t().remove(entry.text)}
                onClick={() => (removal ? undo(removal) : removeEntries("list", [entry]))}
              >
                {entry.text}
                <Icon name={removal ? "undo" : "close"} />
              </button>
            );
          })}
      </div>
    </details>
  );
}

export function ListPanel() {
  const [asking, setAsking] = useState(false);
  const struck = editsAt("list").flatMap((edit) =>
    edit.removed.filter(({ value }) => !listed.value.has(value)).map((entry) => ({ entry, edit })),
  );
  const removals = new Map(struck.reverse().map(({ entry, edit }) => [entry.value, edit]));
  const size = entries.value.length;
  return (
    <section class="panel prime-list">
      <h2>{t().list(size)}</h2>
      {isOverLimit() && <p class="error">{t().overLimit}</p>}
      {size === 0 && <p class="help">{t().empty}</p>}
      {groupsOf(distinct([...struck.map(({ entry }) => entry), ...entries.value])).map((group) => (
        <GroupView key={group.cards ?? -1} group={group} removals={removals} />
      ))}
      <Changes place="all" />
      <div class="study-actions">
        {size > 0 && (
          <>
            <button type="button" class="button" onClick={() => saveText("primes.txt", listFile())}>
              <Icon name="save" />
              {t().save}
            </button>
            <button type="button" class="button" onClick={() => copyText(listFile())}>
              <Icon name="copy" />
              {t().copy}
            </button>
            <button type="button" class="button" onClick={() => setAsking(true)}>
              {t().clear}
            </button>
          </>
        )}
        {struck.length > 0 && (
          <button type="button" class="button" onClick={() => forgetEdits("list")}>
            {t().hideRemoved}
          </button>
        )}
      </div>
      {asking && (
        <Confirm
          title={t().clearTitle(size)}
          yes={t().clear}
          no={t().cancel}
          onYes={() => removeEntries("all", entries.value)}
          onClose={() => setAsking(false)}
        >
          {t().clearHelp}
        </Confirm>
      )}
    </section>
  );
}
