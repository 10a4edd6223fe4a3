// A user's text file, however it was saved: UTF-8, UTF-16, Shift_JIS or EUC-JP, with or without a byte order mark.
import Encoding from "encoding-japanese";

/** Undefined if it is not plain text. A stray escape code counts, since it makes the library take UTF-8 for Shift_JIS. */
export function decodeText(buffer: ArrayBuffer): string | undefined {
  const text = Encoding.convert(new Uint8Array(buffer), { to: "UNICODE", type: "string" });
  // Bytes that fit no one encoding come back as they are, and Japanese among them then shows as control codes.
  const garbled = /[\x80-\x9f]/.test(text) || text.includes("\0") || text.includes("\x1b");
  return garbled ? undefined : text.replace(/^\ufeff/, "");
}
