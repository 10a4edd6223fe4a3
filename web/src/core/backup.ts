// What stored() keeps, as one file. It is made from the page's values, so it works when storage does not.
import * as v from "valibot";
import { type Reading, readEntry, unite } from "./format";
import { type Stored, storedEntries } from "./storage";

const FORMAT = "sosu-backup";
const VERSION = 1;

const portable = () => [...storedEntries.values()].filter(({ format }) => !format.deviceOnly);

export function writeBackup(): string {
  const entries = portable().map((entry) => [
    entry.name,
    { version: entry.format.version, data: entry.refresh().data },
  ]);
  const saved = new Date().toISOString();
  return JSON.stringify({ format: FORMAT, version: VERSION, saved, entries: Object.fromEntries(entries) });
}

/** An entry as it comes from elsewhere, beside this browser's own. */
export type Part = Reading<unknown> & { entry: Stored<unknown> };

export interface Backup {
  /** In milliseconds since 1970. The first backups had no date. */
  saved?: number;
  parts: Part[];
}

export type BackupProblem = "foreign" | "newer" | "cut";

const File = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    version: v.number(),
    saved: v.optional(v.unknown()),
    entries: v.optional(v.unknown()),
  }),
);

export function readBackup(text: string): Backup | BackupProblem {
  const { success, output: file } = v.safeParse(File, text.trim());
  if (!success) return text.includes(`"${FORMAT}"`) ? "cut" : "foreign";
  if (file.version > VERSION) return "newer";
  const { entries } = file;
  if (!v.is(v.record(v.string(), v.unknown()), entries)) return "cut";
  // The offline app and a server's do not keep quite the same entries.
  const parts = portable()
    .filter(({ name }) => name in entries)
    .map((entry) => ({ entry, ...readEntry(entry.format, entries[entry.name]) }));
  if (parts.some(({ fault }) => fault === "newer")) return "newer";
  return { saved: Date.parse(String(file.saved)) || undefined, parts };
}

/** What the entry would hold. A part that is damaged replaces nothing. */
export const restored = ({ entry, data, fault }: Part, replace: boolean): unknown =>
  replace && !fault ? data : unite(entry.format, data, entry.value);
