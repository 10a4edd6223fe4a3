// What the players of a replay are taken to know: one level, or a computer's own, and for anyone a list of their own.
import { signal } from "@preact/signals";
import { asLevel, levelName, nameAt, type Sitter } from "../../board/seating";
import { notify } from "../../core/notices";
import { decodeText } from "../../core/textFile";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import { useOptions } from "../../setup/useOptions";
import { Select } from "../../ui/controls";
import { FileButton } from "../../ui/FileButton";
import { isUsedFor, listText, repertoireOf, setUsedFor } from "../primes/list";
import { MOST_BYTES, TOO_LARGE } from "../primes/reading";
import type { Analysis, Knowledge } from "./analysis";
import { choices, choose } from "./choices";
import type { PastGame } from "./history";
import { playedElsewhere } from "./openedFile";
import { t } from "./strings";

type Source = "level" | "mine" | "file";

/** By a player's name, so that the choice holds for their other games until the page is closed. */
const lists = signal<ReadonlyMap<string, { source: Source; file?: { name: string; text: string } }>>(new Map());

function setList(name: string, source: Source, file = lists.value.get(name)?.file): void {
  lists.value = new Map(lists.value).set(name, { source, file });
}

/** In one's own game, "My primes" is the same choice as the switch on that page. */
function sourceOf(name: string, isYou: boolean): Source {
  const chosen = lists.value.get(name)?.source ?? "level";
  if (chosen === "file") return chosen;
  return (isYou ? isUsedFor("review") : chosen === "mine") && listText() ? "mine" : "level";
}

/** Published records are mostly by stronger players. */
const levelFor = (past?: PastGame) => asLevel(choices.value.level) ?? (past ? "normal" : "strong");

/** By seat. */
export function knowledgeOf(analysis: Analysis, sitters: readonly Sitter[], past?: PastGame): Knowledge[] {
  return analysis.positions.names.map((name, seat) => {
    const texts = { level: undefined, mine: listText(), file: lists.value.get(name)?.file?.text };
    const repertoire = texts[sourceOf(name, seat === past?.you)];
    return {
      level: asLevel(sitters[seat]?.bot) ?? levelFor(past),
      repertoire,
      played: playedElsewhere(analysis, seat),
    };
  });
}

async function openList(name: string, file: File): Promise<void> {
  if (file.size > MOST_BYTES) return notify(TOO_LARGE.problem());
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && decodeText(bytes);
  if (text === undefined) return notify(t().notText(file.name));
  const reading = await host.request({ type: "list_read", text });
  if (reading.type === "error") return notify(errorText(reading));
  notify(t().listRead(reading.entries.length, reading.error_count));
  if (reading.entries.length > 0) setList(name, "file", { name: file.name, text: repertoireOf(reading.entries) });
}

function OwnList({ name, shownAs, isYou }: { name: string; shownAs: string; isYou: boolean }) {
  const file = lists.value.get(name)?.file;
  const sources: [Source, string][] = [["level", t().noList]];
  if (listText()) sources.push(["mine", t().ownList]);
  if (file) sources.push(["file", file.name]);
  return (
    <div class="own-list">
      <Select
        label={t().listOf(shownAs)}
        value={sourceOf(name, isYou)}
        choices={sources}
        onChange={(source) => {
          if (isYou) setUsedFor("review", source === "mine");
          setList(name, isYou && source === "mine" ? "level" : source);
        }}
      />
      <FileButton label={t().listFile} onFile={(chosen) => void openList(name, chosen)} />
    </div>
  );
}

interface Props {
  analysis: Analysis;
  sitters: readonly Sitter[];
  past?: PastGame;
}

export function KnowledgeChoice({ analysis, sitters, past }: Props) {
  const levels = useOptions("official", 2).options?.bots ?? [levelFor(past)];
  return (
    <>
      <Select
        label={t().level}
        help={t().levelHelp}
        value={levelFor(past)}
        choices={levels.map((level) => [level, levelName(level)] as const)}
        onChange={(level) => choose({ level })}
      />
      {analysis.positions.names.map(
        (name, seat) =>
          !sitters[seat]?.bot && (
            <OwnList key={seat} name={name} shownAs={nameAt(sitters, seat)} isYou={seat === past?.you} />
          ),
      )}
    </>
  );
}
