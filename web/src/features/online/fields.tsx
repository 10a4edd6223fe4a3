// The two things that a player types, a name and a room's code, and the line that says what went wrong.
import { useId, useState } from "preact/hooks";
import { CARD_TEXT } from "../../cards/cardText";
import { navigate } from "../../core/router";
import type { HostError } from "../../protocol/messages";
import { hrefForCode, readCode } from "./links";
import { playerName } from "./memory";
import { t } from "./strings";
import { roomErrorText } from "./wording";

export const LONGEST_NAME = 20;

export function NameField() {
  return (
    <label class="online-field">
      <b>{t().name}</b>
      <input
        class="input"
        autocomplete="off"
        placeholder={t().namePlaceholder}
        maxLength={LONGEST_NAME}
        value={playerName.value}
        onInput={(event) => playerName.set(event.currentTarget.value)}
      />
    </label>
  );
}

interface CodeProps {
  initial?: string;
  /** Called in place of going nowhere, when the code is still the initial one. */
  onSame?(): void;
}

export function CodeForm({ initial = "", onSame }: CodeProps) {
  const id = useId();
  const [text, setText] = useState(initial);
  const [empty, setEmpty] = useState(false);
  function submit(event: Event) {
    event.preventDefault();
    const code = readCode(text);
    setEmpty(!code);
    if (code === initial) onSame?.();
    else if (code) navigate(hrefForCode(code), { replace: !!initial });
  }
  return (
    <form class="online-field" onSubmit={submit}>
      <label for={id}>
        <b>{t().haveCode}</b>
      </label>
      <div class="code-entry">
        <input
          id={id}
          class="input"
          {...CARD_TEXT}
          autocapitalize="characters"
          enterkeyhint="go"
          placeholder={t().code}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t().enter}
        </button>
      </div>
      {empty && (
        <p role="alert" class="error">
          {t().noCode}
        </p>
      )}
    </form>
  );
}

export function Problem({ error }: { error?: HostError | null }) {
  return error ? (
    <p role="alert" class="error">
      {roomErrorText(error)}
    </p>
  ) : null;
}
