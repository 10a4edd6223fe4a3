// A record pasted, chosen or dropped, and the games found in it.
import { signal } from "@preact/signals";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { href, navigate } from "../../core/router";
import { decodeText } from "../../core/textFile";
import type { FoundGame, RecordProblem } from "../../protocol/messages";
import { presetWords } from "../../setup/ruleWords";
import { useOptions } from "../../setup/useOptions";
import { Select } from "../../ui/controls";
import { FileButton } from "../../ui/FileButton";
import { MathText } from "../../ui/MathText";
import { replayHref } from "./link";
import { countPlayers, openedFile } from "./openedFile";
import { problemText } from "./problems";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES, readGames } from "./reading";
import { t as statsWords } from "./statsStrings";
import { t } from "./strings";
import { failureText } from "./wording";

const EXAMPLE = "A:(A2245579QKK)\nB:(33468TTJJQX)\nA:57[GC]\nA:D(8)…";
const GAMES_A_PAGE = 50;
/** A file is put in the box to be corrected there, unless it is long enough to slow the page. */
const MOST_EDITABLE = 50_000;

// These outlive the screen, so that Back from a replay returns to the list.
const pasted = signal("");
/** Empty leaves them to each game. */
const usualRules = signal("");
const outcome = signal<FoundGame[] | (() => string) | "reading">([]);
let latestReading = 0;

async function open(text: string): Promise<void> {
  const reading = ++latestReading;
  outcome.value = "reading";
  const games = await readGames(text, usualRules.value || undefined);
  if (reading !== latestReading) return;
  if (!Array.isArray(games)) outcome.value = () => failureText(games);
  else if (games.length === 0) outcome.value = () => t().noGames;
  else {
    outcome.value = games;
    void countPlayers(games);
    const [only] = games;
    if (games.length === 1 && only?.record && !only.error && !only.warnings.length) navigate(replayHref(only.record));
  }
}

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const bytes = file.size <= MAX_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
  const text = bytes ? decodeText(bytes) : undefined;
  if (text === undefined) {
    outcome.value = () => (bytes === false ? t().tooLarge(MAX_FILE_MEGABYTES) : t().notText(file.name));
    return;
  }
  pasted.value = text.length <= MOST_EDITABLE ? text : "";
  await open(text);
}

function Problem({ problem, warning }: { problem: RecordProblem; warning?: boolean }) {
  return (
    <p class={warning ? "record-problem muted" : "record-problem"}>
      <b class={warning ? undefined : "error"}>{t().atLine(problem.line, !!warning)}</b>{" "}
      <MathText text={problemText(problem)} />
      {problem.fix && (
        <span>
          {problem.kind === "hand_size" ? t().putAbove : t().fix} <code>{problem.fix}</code>
        </span>
      )}
    </p>
  );
}

function FoundGames({ games }: { games: FoundGame[] }) {
  const [shown, setShown] = useState(GAMES_A_PAGE);
  return (
    <>
      {openedFile.value && (
        <a class="button" href={href("stats/file")}>
          {statsWords().ofFile}
        </a>
      )}
      <ol class="game-rows" aria-label={t().found}>
        {games.slice(0, shown).map(({ record, names, turns, winner, rules, error, warnings }, i) => {
          const result = winner === null ? t().unfinished : t().wonBy(names[winner] ?? "");
          return (
            <li key={i} class="game-row">
              <a href={record && replayHref(record)}>
                <b>{t().gameNumber(i + 1)}</b>
                <span>
                  <bdi>{t().between(names)}</bdi>
                  <small>{!error ? t().summary(turns, result) : record && t().upToError}</small>
                  {rules && <small>{t().readUnder(rules)}</small>}
                </span>
              </a>
              {warnings.map((problem, k) => (
                <Problem key={k} problem={problem} warning />
              ))}
              {error && <Problem problem={error} />}
            </li>
          );
        })}
      </ol>
      {shown < games.length && (
        <button type="button" class="button" onClick={() => setShown(games.length)}>
          {t().showAll(games.length)}
        </button>
      )}
    </>
  );
}

/** A file may be dropped anywhere on the page, which the browser would otherwise leave to show it. */
function useDroppedFiles(): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void openFile(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return over;
}

export function RecordImport() {
  const id = useId();
  const over = useDroppedFiles();
  const presets = useOptions("online", 2).options?.presets ?? [];
  const result = outcome.value;
  const status = useRef<HTMLParagraphElement>(null);
  const earlier = useRef(result);
  // On a phone the result starts below the window.
  useEffect(() => {
    if (result !== earlier.current && result !== "reading") status.current?.scrollIntoView();
  }, [result]);
  const openPasted = () => {
    if (pasted.value.length <= MAX_FILE_BYTES) void open(pasted.value);
    else outcome.value = () => t().tooLarge(MAX_FILE_MEGABYTES);
  };
  return (
    <section class={over ? "panel record-import over" : "panel record-import"}>
      <h2>{t().openRecord}</h2>
      <label for={id}>{t().pasteHere}</label>
      <textarea
        id={id}
        class="input"
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        placeholder={EXAMPLE}
        value={pasted.value}
        onInput={(event) => {
          pasted.value = event.currentTarget.value;
        }}
      />
      <Select
        label={t().usualRules}
        help={t().usualRulesHelp}
        value={usualRules.value}
        choices={[["", t().evidentRules], ...presets.map((preset) => [preset, presetWords(preset).name] as const)]}
        onChange={(rules) => {
          usualRules.value = rules;
        }}
      />
      <div class="row">
        <button type="button" class="button primary" onClick={openPasted}>
          {t().open}
        </button>
        <FileButton label={t().chooseFile} onFile={openFile} />
      </div>
      <p ref={status} role="status" class={typeof result === "function" ? "error" : "muted"}>
        {result === "reading"
          ? t().reading
          : typeof result === "function"
            ? result()
            : result.length > 0 && t().foundCount(result.length, result.filter((game) => game.error).length)}
      </p>
      {Array.isArray(result) && result.length > 0 && <FoundGames games={result} />}
    </section>
  );
}
