// Numbers typed, pasted or read from a file. A file or a long paste shows what it will add first.

import { useId, useState } from "preact/hooks";
import { CARD_TEXT } from "../../cards/cardText";
import { decodeText } from "../../core/textFile";
import { FileButton } from "../../ui/FileButton";
import { Changes } from "./Changes";
import { addEntries, knownAmong, newAmong } from "./edits";
import { type Import, Preview } from "./Preview";
import { Remarks } from "./Remarks";
import { MOST_BYTES, type Problem, type Reading, readAddition, TOO_LARGE } from "./reading";
import { t } from "./strings";

/** More than this is an import, and not something typed. */
const MOST_UNASKED = 20;

export function AddPanel() {
  const id = useId();
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<{ reading: Reading; known: number } | Problem | "reading">();
  const [asking, setAsking] = useState<Import>();

  async function add(content: string, name?: string) {
    const reading = await readAddition(content);
    if ("problem" in reading) return setOutcome(reading);
    const onAdd = () => {
      setAsking(undefined);
      setOutcome({ reading, known: knownAmong(reading.entries) });
      addEntries("add", reading.entries);
      // What has a mistake in it stays, to be put right.
      if (reading.error_count + reading.doubt_count === 0) setText((now) => (now === content ? "" : now));
    };
    if (name === undefined && newAmong(reading.entries).length <= MOST_UNASKED) return onAdd();
    setOutcome(undefined);
    setAsking({ reading, name, onAdd });
  }

  function addTyped() {
    setOutcome("reading");
    add(text);
  }

  async function addFile(file: File) {
    // UTF-16 takes up to twice the bytes that the host gets.
    if (file.size > 2 * MOST_BYTES) return setOutcome(TOO_LARGE);
    setOutcome("reading");
    const content = await file.arrayBuffer().then(decodeText, () => undefined);
    return content === undefined ? setOutcome({ problem: () => t().notText }) : add(content, file.name);
  }

  const failed = typeof outcome === "object" && "problem" in outcome ? outcome : undefined;
  const done = typeof outcome === "object" && "reading" in outcome && outcome;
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
        {...CARD_TEXT}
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
      <Changes place="add" />
      <p role="status" class={failed ? "error" : "list-status"}>
        {outcome === "reading" && t().reading}
        {failed?.problem()}
        {done && (t().leftOut(done.known, done.reading.error_count) || undefined)}
      </p>
      {done && <Remarks reading={done.reading} />}
      {asking && <Preview {...asking} onClose={() => setAsking(undefined)} />}
    </section>
  );
}
