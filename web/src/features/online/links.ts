// Room codes as people type them, and the links that are shared. No link ever holds a token.
import { href, shareable } from "../../core/router";

/** Takes a code in any width or case, with spaces or dashes, or a whole link. The host says whether it is one. */
export function readCode(text: string): string {
  const plain = text.normalize("NFKC");
  const code = /#\/room\/([\w-]+)/.exec(plain)?.[1] ?? plain;
  // A Japanese keyboard types the long vowel mark for a dash.
  return code.replace(/[\s\p{Pd}\p{Cf}ー−]/gu, "").toUpperCase();
}

export const roomHref = (code: string): string => href(`room/${encodeURIComponent(code)}`);

export const roomLink = (code: string): string => shareable(roomHref(code));
export const playedHref = (replay: string): string => href(`played/${replay}`);
export const playedLink = (replay: string): string => shareable(playedHref(replay));

/** A link to this address opens nothing on another device. */
export const onLoopback = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
