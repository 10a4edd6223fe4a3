// From a file or pasted text to its games. The host reads records, a message's worth at a time.
import { host } from "../../protocol/host";
import type { FoundGame, HostError, RecordProblem } from "../../protocol/messages";
import { jsonBytes, MAX_TEXT_BYTES } from "./size";

export const MAX_FILE_MEGABYTES = 2;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** Longer than any line that the host accepts, and short enough to send, so that it is the host that refuses it. */
const LONGEST_LINE_BYTES = 17_000;

function cut(line: string): string {
  return jsonBytes(line) > LONGEST_LINE_BYTES ? "-".repeat(LONGEST_LINE_BYTES) : line;
}

/** Each part starts at a game that was read already, so that the comments above the next one are not lost. */
export async function readGames(text: string, rules: string): Promise<FoundGame[] | HostError> {
  const lines = text.split(/\r\n|\r|\n/).map(cut);
  const games: FoundGame[] = [];
  for (let start = 0, overlap = 0; start < lines.length; ) {
    let end = start;
    for (let bytes = 0; end < lines.length; end++) {
      bytes += jsonBytes(lines[end]);
      if (bytes > MAX_TEXT_BYTES) break;
    }
    const part = lines.slice(start, end).join("\n");
    const reply = await host.request({ type: "read_records", text: part, rules });
    if (reply.type === "error") return reply;
    const found = reply.games.slice(overlap).map((game) => moved(game, start));
    const lastWhole = end < lines.length ? found.at(-2) : undefined;
    games.push(...(lastWhole ? found.slice(0, -1) : found));
    [start, overlap] = lastWhole ? [lastWhole.line - 1, 1] : [end, 0];
  }
  return games;
}

function moved(game: FoundGame, by: number): FoundGame {
  const move = (problem: RecordProblem) => ({ ...problem, line: problem.line + by });
  return { ...game, line: game.line + by, error: game.error && move(game.error), warnings: game.warnings.map(move) };
}
