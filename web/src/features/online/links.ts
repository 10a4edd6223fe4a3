// Room codes as people type them, and the links that are shared. No room's link holds a token.
import { href, shareable } from "../../core/router";

/** Takes a code in any width or case, with spaces or dashes, or a whole link. The host says whether it is one. */
export function readCode(text: string): string {
  const plain = text.normalize("NFKC");
  const code = /#\/(?:room|event)\/([\w-]+)/.exec(plain)?.[1] ?? plain;
  // A Japanese keyboard types the long vowel mark for a dash.
  return code.replace(/[\s\p{Pd}\p{Cf}ー−]/gu, "").toUpperCase();
}

export const roomHref = (code: string): string => href(`room/${encodeURIComponent(code)}`);

export const eventHref = (code: string): string => href(`event/${encodeURIComponent(code)}`);

const EVENT_CODE_LENGTH = 8;
/** A room's code and an event's go in the same box. */
export const hrefForCode = (code: string): string => (code.length === EVENT_CODE_LENGTH ? eventHref : roomHref)(code);

export const roomLink = (code: string): string => shareable(roomHref(code));
export const playedHref = (replay: string): string => href(`played/${replay}`);
export const playedLink = (replay: string): string => shareable(playedHref(replay));

/** A link to this address opens nothing on another device. */
export const onLoopback = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
