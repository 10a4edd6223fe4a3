// Numbers typed, pasted or read from a file, and what became of each.

import { useId, useState } from "preact/hooks";
import { faultText } from "../../board/wording";
import { lookUp } from "../../core/i18n";
import { decodeText } from "../../core/textFile";
import { errorText } from "../../protocol/errors";
import type { ListError } from "../../protocol/messages";
import { FileButton } from "../../ui/FileButton";
import { MathText } from "../../ui/MathText";
import { entries, setEntries } from "./list";
import { MOST_FILE_MEGABYTES, type Reading, readList } from "./reading";
import { t } from "./strings";

const MOST_BYTES = MOST_FILE_MEGABYTES * 1_000_000;

type Outcome = { added: number; reading: Reading } | { problem(): string };

export async function addToList(text: string): Promise<Outcome> {
  if (text.length > MOST_BYTES) return { problem: () => t().tooLarge(MOST_FILE_MEGABYTES) };
  const reading = await readList(text);
  if (reading.type === "error") return { problem: () => errorText(reading) };
  const before = entries.value.length;
  if (!setEntries([...entries.value, ...reading.entries])) return { problem: () => t().full };
  return { added: entries.value.length - before, reading };
}

function whyText({ code, reason, text, value = "", fault }: ListError): string {
  if (fault?.verdict === "foul") return faultText(fault, value);
  return lookUp(t().errors, code) ?? errorText({ code, reason: fault?.reason ?? reason, text });
}

function Remarks({ reading }: { reading: Reading }) {
  const { errors, bare_composites: bare } = reading;
  const unshown = reading.error_count + reading.bare_composite_count - errors.length - bare.length;
  return (
    <ul class="list-remarks">
      {errors.map((error, i) => (
        <li key={i}>
          <b class="error">{t().line(error.line)}</b> <code>{error.entry}</code> <MathText text={whyText(error)} />
          {error.fix && <div>{t().fix(error.fix)}</div>}
        </li>
      ))}
      {bare.map(({ line, entry }, i) => (
        <li key={`bare${i}`}>
          <b>{t().line(line)}</b> <code>{entry}</code> {t().bare}
        </li>
      ))}
      {unshown > 0 && <li>{t().andMore(unshown)}</li>}
    </ul>
  );
}

export function AddPanel() {
  const id = useId();
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<Outcome | "reading">();

  async function addTyped() {
    setOutcome("reading");
    const next = await addToList(text);
    setOutcome(next);
    // What has a mistake in it stays, to be put right.
    if ("added" in next && next.reading.error_count === 0) setText((now) => (now === text ? "" : now));
  }

  async function addFile(file: File) {
    if (file.size > MOST_BYTES) return setOutcome({ problem: () => t().tooLarge(MOST_FILE_MEGABYTES) });
    setOutcome("reading");
    const content = await file.arrayBuffer().then(decodeText, () => undefined);
    setOutcome(content === undefined ? { problem: () => t().notText } : await addToList(content));
  }

  const done = typeof outcome === "object" ? outcome : undefined;
  return (
    <section class="panel">
      <h2>{t().add}</h2>
      <label for={id} class="help">
        {t().addHelp}
      </label>
      <textarea
        id={id}
        class="input"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        placeholder="QK 613 82x KQ=2^5*4A"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="study-actions">
        <FileButton label={t().chooseFile} onFile={addFile} />
        <button type="button" class="button primary" disabled={!text.trim()} onClick={addTyped}>
          {t().addButton}
        </button>
      </div>
      <p role="status" class={done && "problem" in done ? "error" : "list-status"}>
        {outcome === "reading" && t().reading}
        {done && ("problem" in done ? done.problem() : t().added(done.added, done.reading.error_count))}
      </p>
      {done && "reading" in done && done.reading.error_count + done.reading.bare_composite_count > 0 && (
        <Remarks reading={done.reading} />
      )}
    </section>
  );
}
