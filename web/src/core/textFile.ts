// A user's text file, however it was saved: UTF-8, UTF-16 or Shift_JIS, with or without a byte order mark.
import Encoding from "encoding-japanese";

/** Those of the command line. Left to itself, the library takes half-width kana for EUC-JP. */
const ENCODINGS: Encoding.Encoding[] = ["UTF16", "UTF8", "SJIS"];

/** Undefined if it is not plain text. */
export function decodeText(buffer: ArrayBuffer): string | undefined {
  const bytes = new Uint8Array(buffer);
  const from = bytes.length === 0 ? "UTF8" : Encoding.detect(bytes, ENCODINGS);
  if (!from) return undefined;
  const text = Encoding.convert(bytes, { from, to: "UNICODE", type: "string" });
  return text.includes("\0") || text.includes("\x1b") ? undefined : text.replace(/^\ufeff/, "");
}
