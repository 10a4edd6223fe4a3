// The list by size, with search. A number that is removed stays in its place, struck out, for another tap to put back.
import { useMemo, useState } from "preact/hooks";
import type { ListEntry } from "../../protocol/messages";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { copyText, saveText } from "../../ui/share";
import { Changes } from "./Changes";
import { EntryDialog } from "./EntryDialog";
import { type Edit, editsAt, forgetEdits, removeEntries, undo } from "./edits";
import { distinct, entries, found, type Group, groupsOf, isOverLimit, listed, listFile } from "./list";
import { unpack } from "./packed";
import { drillLink, keyOf } from "./selection";
import { t } from "./strings";

/** The numbers drawn at a time. A list of more starts with its groups closed. */
const PAGE = 40;

function EntryView({ entry, removal, onEdit }: { entry: ListEntry; removal?: Edit; onEdit(): void }) {
  return (
    <span class={removal ? "list-entry removed" : "list-entry"}>
      <button
        type="button"
        class="button small"
        title={entry.value}
        aria-haspopup="dialog"
        disabled={!!removal}
        onClick={onEdit}
      >
        <b>{entry.text}</b> {entry.mnemonic && <small>{entry.mnemonic}</small>}
      </button>
      <button
        type="button"
        class="button small"
        aria-label={removal ? t().putBack(entry.text) : t().remove(entry.text)}
        onClick={() => (removal ? undo(removal) : removeEntries("list", [entry]))}
      >
        <Icon name={removal ? "undo" : "close"} />
      </button>
    </span>
  );
}

interface GroupProps {
  group: Group;
  search: string;
  startsOpen: boolean;
  removals: Map<string, Edit>;
  onEdit(entry: ListEntry): void;
}

function GroupView({ group, search, startsOpen, removals, onEdit }: GroupProps) {
  const [chosen, setChosen] = useState<boolean>();
  const [shown, setShown] = useState(PAGE);
  const open = chosen ?? startsOpen;
  const removed = group.entries.filter(({ value }) => removals.has(value)).length;
  const name = t().group(group.cards, group.entries.length - removed);
  return (
    <div class="list-group">
      <details open={open} onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(!open)}>
        <summary>
          {name} {removed > 0 && <small class="muted">{t().removedCount(removed)}</small>}
        </summary>
        {open && (
          <div class="list-numbers">
            {group.entries.slice(0, shown).map((entry) => (
              <EntryView
                key={entry.value}
                entry={entry}
                removal={removals.get(entry.value)}
                onEdit={() => onEdit(entry)}
              />
            ))}
            {group.entries.length > shown && (
              <button type="button" class="button small" onClick={() => setShown(2 * shown)}>
                {t().showMore(group.entries.length - shown)}
              </button>
            )}
          </div>
        )}
      </details>
      {group.cards !== 0 && removed < group.entries.length && (
        <a class="button small" href={drillLink(group, search)} aria-label={t().drillGroup(name)}>
          {t().drill}
        </a>
      )}
    </div>
  );
}

export function ListPanel() {
  const [asking, setAsking] = useState(false);
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<ListEntry>();
  const struck = editsAt("list").flatMap((edit) =>
    edit.removed.map(unpack).flatMap((entry) => (listed.value.has(entry.value) ? [] : { entry, edit })),
  );
  const removals = new Map(struck.reverse().map(({ entry, edit }) => [entry.value, edit]));
  const size = entries.value.length;
  const all = useMemo(
    () => distinct([...struck.map(({ entry }) => entry), ...entries.value]),
    [entries.value, struck.length],
  );
  const matches = useMemo(() => found(all, search), [all, search]);
  const groups = useMemo(() => groupsOf(matches), [matches]);
  return (
    <section class="panel prime-list">
      <div class="list-title">
        <h2>{t().list(size)}</h2>
        {matches.some(({ prime, value }) => prime && !removals.has(value)) && (
          <a class="button small primary" href={drillLink(undefined, search)}>
            {search.trim() ? t().drillFound : t().drillAll}
          </a>
        )}
      </div>
      {isOverLimit() && <p class="error">{t().overLimit}</p>}
      <p class="help">{size === 0 ? t().empty : t().tapToEdit}</p>
      {all.length > 0 && (
        <input
          type="search"
          class="input"
          aria-label={t().search}
          placeholder={t().search}
          autocomplete="off"
          autocapitalize="off"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {all.length > 0 && matches.length === 0 && <p role="status">{t().notFound}</p>}
      {groups.map((group) => (
        <GroupView
          key={`${keyOf(group)} ${search}`}
          group={group}
          search={search}
          startsOpen={matches.length <= PAGE || groups.length === 1}
          removals={removals}
          onEdit={setEditing}
        />
      ))}
      {editing && <EntryDialog entry={editing} onClose={() => setEditing(undefined)} />}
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
