// A prime list may be longer than a message. It then goes to the host in parts, once, and messages name it.
import type { ClientMessage } from "./messages";

/** In characters. JSON takes at most six bytes for one, and the rest of the message needs room too. */
const LONGEST_INLINE = 2000;
/** Quotes and line ends take two bytes each in JSON, and a message holds 65,536. */
const PART_BYTES = 32_000;

export interface Uploading {
  name: string;
  text: string;
  /** With the name in place of the text. */
  message: ClientMessage;
}

/** The host takes this in place of a text. The rest of the app never meets one, so the schemas say "string". */
const naming = (upload: string) => ({ upload }) as unknown as string;

const isLong = (text?: string): text is string => text !== undefined && text.length > LONGEST_INLINE;

/** Undefined if the message can go as it is. */
export function uploadFor(message: ClientMessage): Uploading | undefined {
  if ((message.type === "list_read" || message.type === "record_stats") && isLong(message.text)) {
    return { name: "text", text: message.text, message: { ...message, text: naming("text") } };
  }
  const name = "repertoire";
  const repertoire = naming(name);
  if ("repertoire" in message && isLong(message.repertoire)) {
    return { name, text: message.repertoire, message: { ...message, repertoire } };
  }
  if (message.type !== "create" && message.type !== "configure") return undefined;
  const { settings } = message;
  const bot = settings?.seats.find((seat) => isLong(seat.repertoire));
  if (!settings || !bot?.repertoire) return undefined;
  const seats = settings.seats.map((seat) => (seat === bot ? { ...seat, repertoire } : seat));
  return { name, text: bot.repertoire, message: { ...message, settings: { ...settings, seats } } };
}

export function partsOf({ name, text }: Uploading): ClientMessage<"upload">[] {
  // JSON would take six bytes for any other control character, which a list reads as a space.
  const bytes = new TextEncoder().encode(text.replace(/[^\t\n\r -\uffff]/g, " "));
  const decoder = new TextDecoder();
  const count = Math.ceil(bytes.length / PART_BYTES);
  return Array.from({ length: count }, (_, part) => ({
    type: "upload",
    name,
    part,
    text: decoder.decode(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES), { stream: true }),
    more: part + 1 < count,
  }));
}
