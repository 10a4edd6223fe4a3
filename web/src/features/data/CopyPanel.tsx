// The copy on the server: how it stands, and the ways to share or erase it.
import { useId, useState } from "preact/hooks";
import { notify } from "../../core/notices";
import { href, navigate } from "../../core/router";
import { Confirm } from "../../ui/Confirm";
import { copyProblem, copyState, eraseCopy, saving, syncCopy } from "./copy";
import { problemOf } from "./copyClient";
import { LinkDialog } from "./LinkDialog";
import { t, when } from "./strings";

function Status() {
  const [state, problem] = [copyState.value, copyProblem.value];
  if (problem) {
    return (
      <div class="row">
        <p role="alert" class="error">
          {t().notSaved(t().failures[problem])}
        </p>
        <button type="button" class="button small" onClick={() => syncCopy()}>
          {t().retry}
        </button>
      </div>
    );
  }
  if (saving.value) return <p role="status">{t().saving}</p>;
  if (typeof state === "string") return <p role="status">{t().states[state]}</p>;
  return (
    <p role="status" class="data-kept">
      <b>{t().upToDate}</b> {t().kept(when(state.saved), state.devices)}
    </p>
  );
}

export function CopyPanel() {
  const [dialog, setDialog] = useState<"link" | "erase">();
  const close = () => setDialog(undefined);
  const erased = copyState.value === "erased";
  const mayExist = typeof copyState.value === "object" || copyProblem.value;
  const erase = () => eraseCopy().catch((error) => notify(t().notErased(t().failures[problemOf(error)])));
  return (
    <section class="panel">
      <h2>{t().copy}</h2>
      <Status />
      <p class="help">{t().copyHelp}</p>
      <div class="data-actions">
        {erased ? (
          <button type="button" class="button" onClick={() => syncCopy({ asked: true })}>
            {t().keepAgain}
          </button>
        ) : (
          <button type="button" class="button primary" onClick={() => setDialog("link")}>
            {t().link}
          </button>
        )}
        {mayExist && !erased && (
          <button type="button" class="button" onClick={() => setDialog("erase")}>
            {t().erase}
          </button>
        )}
      </div>
      {dialog === "link" && <LinkDialog onClose={close} />}
      {dialog === "erase" && (
        <Confirm title={t().eraseTitle} yes={t().eraseYes} no={t().cancel} onYes={erase} onClose={close}>
          {t().eraseHelp}
        </Confirm>
      )}
    </section>
  );
}

/** Takes a code in any width or case, with spaces or dashes, or a whole link. */
function readCode(text: string): string {
  const plain = text.normalize("NFKC");
  return (/#\/link\/([\w-]+)/.exec(plain)?.[1] ?? plain).replace(/[^a-z\d]/gi, "").toUpperCase();
}

export function CodePanel() {
  const id = useId();
  const [text, setText] = useState("");
  return (
    <form
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(href(`link/${readCode(text)}`));
      }}
    >
      <h2>{t().bring}</h2>
      <label for={id} class="help">
        {t().codeHelp}
      </label>
      <div class="data-code">
        <input
          id={id}
          class="input"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="ABCD-EFGH-JKLM"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={!readCode(text)}>
          {t().next}
        </button>
      </div>
    </form>
  );
}
