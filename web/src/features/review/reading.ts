// From a file or pasted text to its games. The host reads records, a message's worth at a time.
import { host } from "../../protocol/host";
import type { FoundGame, HostError } from "../../protocol/messages";
import { jsonBytes, MAX_TEXT_BYTES } from "./size";

export const MAX_FILE_MEGABYTES = 2;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** Longer than any line that the host accepts, and short enough to send, so that it is the host that refuses it. */
const LONGEST_LINE_BYTES = 17_000;

function cut(line: string): string {
  return jsonBytes(line) > LONGEST_LINE_BYTES ? "-".repeat(LONGEST_LINE_BYTES) : line;
}

/** Each part starts with the lines that the host handed back from the part before: its last game, so far. */
export async function readGames(text: string, rules?: string): Promise<FoundGame[] | HostError> {
  const lines = text.split(/\r\n|\r|\n/).map((line, index) => ({ line: index + 1, text: cut(line) }));
  const games: FoundGame[] = [];
  let part: typeof lines = [];
  for (let next = 0; next < lines.length; ) {
    const first = next;
    let bytes = part.reduce((sum, { text }) => sum + jsonBytes(text), 0);
    for (let line = lines[next]; line; line = lines[++next]) {
      bytes += jsonBytes(line.text);
      if (bytes > MAX_TEXT_BYTES) break;
      part.push(line);
    }
    if (next === first) return { type: "error", code: "too_long_to_review" };
    const sent = part;
    const inFile = <T extends { line: number }>(item: T): T => ({ ...item, line: sent[item.line - 1]?.line ?? 0 });
    const reply = await host.request({
      type: "read_records",
      text: sent.map(({ text }) => `${text}\n`).join(""),
      rules,
      more: next < lines.length,
    });
    if (reply.type === "error") return reply;
    for (const game of reply.games) {
      games.push({ ...inFile(game), error: game.error && inFile(game.error), warnings: game.warnings.map(inFile) });
    }
    part = reply.unfinished?.map(inFile) ?? [];
  }
  return games;
}
