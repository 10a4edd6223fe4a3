// One number of the list, with its mnemonic to edit.
import { useId, useState } from "preact/hooks";
import { CardRow } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import type { ListEntry } from "../../protocol/messages";
import { Dialog } from "../../ui/Dialog";
import { setMnemonic } from "./edits";
import { t } from "./strings";

/** As much as a list file keeps. */
const LONGEST_MNEMONIC = 100;

export function EntryDialog({ entry, onClose }: { entry: ListEntry; onClose(): void }) {
  const id = useId();
  const [words, setWords] = useState(entry.mnemonic ?? "");
  const [number = ""] = entry.text.split("=");
  return (
    <Dialog title={entry.value} onClose={onClose}>
      <form
        class="list-entry-form"
        onSubmit={(event) => {
          event.preventDefault();
          setMnemonic(entry, words);
          onClose();
        }}
      >
        {!/[01]/.test(number) && <CardRow faces={facesOf(number)} />}
        <label for={id}>{t().mnemonic}</label>
        <input
          id={id}
          class="input"
          data-autofocus
          autocomplete="off"
          maxLength={LONGEST_MNEMONIC}
          placeholder={t().mnemonicExample}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
        <div class="study-actions">
          <button type="button" class="button" onClick={onClose}>
            {t().cancel}
          </button>
          <button type="submit" class="button primary">
            {t().done}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
