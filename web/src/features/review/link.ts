// A replay's address carries its record, so the address is also the link to share: "#/replay?v=1&record=...".
import { href } from "../../core/router";

const VERSION = "1";

/** `turn` counts from 0 here, and from 1 in the link. */
export function replayHref(record: string, turn = 0): string {
  const bytes = Array.from(new TextEncoder().encode(record), (byte) => String.fromCharCode(byte)).join("");
  const packed = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return href("replay", { v: VERSION, ...(turn > 0 && { turn: String(turn + 1) }), record: packed });
}

export function readReplayLink(params: URLSearchParams): { record: string; turn: number } | "newer" | "damaged" {
  const version = params.get("v");
  if (version !== VERSION) return Number(version) > Number(VERSION) ? "newer" : "damaged";
  try {
    const bytes = atob((params.get("record") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const record = new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(bytes, (c) => c.charCodeAt(0)));
    const turn = Number(params.get("turn"));
    // A link that was cut short may still spell the start of a game, but not to the end of a line.
    return record.endsWith("\n") ? { record, turn: Number.isInteger(turn) && turn > 0 ? turn - 1 : 0 } : "damaged";
  } catch {
    return "damaged";
  }
}
