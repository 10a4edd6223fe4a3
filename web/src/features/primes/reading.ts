// Has the host read a list. A text may be longer than a message, so it goes in pieces.
import { host } from "../../protocol/host";
import type { Answer, Reply } from "../../protocol/messages";

export const MOST_FILE_MEGABYTES = 2;
/** JSON takes at most six bytes for a character, and a message holds 65,536. */
const PIECE = 9000;
const LONGEST_HEADING = 1000;
const MOST_REMARKS = 50;

export type Reading = Answer<"list_read">;

/** After a line that leaves no quoted cell open; in one long line, between two entries. */
function pieceEnd(text: string): number {
  if (text.length <= PIECE) return text.length;
  const start = text.slice(0, PIECE);
  const whole = /^(?:(?:[^"\n]|"[^"]*")*\n)+/.exec(start)?.[0].length ?? 0;
  return whole || start.lastIndexOf("\n") + 1 || start.search(/[\s,、，][^\s,、，]*$/) + 1 || PIECE;
}

export async function readList(text: string): Promise<Reply<"list_read">> {
  const all: Reading = {
    type: "answer",
    entries: [],
    errors: [],
    error_count: 0,
    bare_composites: [],
    bare_composite_count: 0,
  };
  // A spreadsheet's heading says which column to read, so each later piece begins with it again.
  let heading = "";
  let linesBefore = 0;
  for (let rest = text.replace(/\r\n?/g, "\n"); rest; ) {
    const piece = rest.slice(0, pieceEnd(rest));
    rest = rest.slice(piece.length);
    const reply = await host.request({ type: "list_read", text: heading + piece });
    if (reply.type === "error") return reply;
    const offset = linesBefore - (heading ? 1 : 0);
    const placed = <T extends { line: number }>(kept: T[], more: T[]) =>
      [...kept, ...more.map((remark) => ({ ...remark, line: remark.line + offset }))].slice(0, MOST_REMARKS);
    all.entries.push(...reply.entries);
    all.errors = placed(all.errors, reply.errors);
    all.bare_composites = placed(all.bare_composites, reply.bare_composites);
    all.error_count += reply.error_count;
    all.bare_composite_count += reply.bare_composite_count;
    if (reply.errors.some(({ code }) => code === "newer_version")) break;

    const lines = piece.split("\n");
    const found = lines.find((line) => !line.startsWith("#") && /prime[_ ]value/i.test(line.normalize("NFKC")));
    if (found) heading = `${found.slice(0, LONGEST_HEADING)}\n`;
    linesBefore += lines.length - 1;
  }
  return all;
}
