// The changes made at one place on the screen, each with its undo.
import { useId } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { type Edit, editsAt, type Place, undo } from "./edits";
import { listed } from "./list";
import { unpack } from "./packed";
import { t } from "./strings";

export function ChangeRow({ text, onUndo }: { text: string; onUndo(): void }) {
  const id = useId();
  return (
    <div class="list-change">
      <span id={id}>{text}</span>
      <button type="button" class="button small" aria-describedby={id} onClick={onUndo}>
        <Icon name="undo" />
        {t().undo}
      </button>
    </div>
  );
}

function describe(edit: Edit): string {
  const { added } = edit;
  const removed = edit.removed.map(unpack);
  const [put, taken] = [new Set(added), new Set(removed.map(({ value }) => value))];
  const fresh = added.filter((value) => !taken.has(value)).map((value) => listed.value.get(value)?.text ?? value);
  const gone = removed.filter(({ value }) => !put.has(value)).map(({ text }) => text);
  const respelled = added.length - fresh.length;
  const parts = [
    fresh.length > 0 && t().added(fresh),
    gone.length > 0 && t().removed(gone),
    respelled > 0 && t().respelled(respelled),
  ];
  return parts.filter(Boolean).join(" ");
}

export function Changes({ place }: { place: Place }) {
  const [latest, ...earlier] = editsAt(place).map((edit, i) => (
    <ChangeRow key={i} text={describe(edit)} onUndo={() => undo(edit)} />
  ));
  return (
    <div class="list-changes" aria-live="polite">
      {latest}
      {earlier.length > 0 && (
        <details>
          <summary>{t().earlier(earlier.length)}</summary>
          {earlier}
        </details>
      )}
    </div>
  );
}
