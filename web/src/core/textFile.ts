// A user's text file, however it was saved: UTF-8, UTF-16 or Shift_JIS, with or without a byte order mark.

function encodingsOf(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ["utf-16le"];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ["utf-16be"];
  // Only UTF-16 has zero bytes, mostly as the high halves of ASCII characters.
  const zerosAt = (parity: number) => bytes.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (bytes.includes(0)) return [zerosAt(1) >= zerosAt(0) ? "utf-16le" : "utf-16be"];
  return ["utf-8", "shift_jis"];
}

/** Undefined if it is not text. A few bad bytes cost only their own characters. */
export function decodeText(buffer: ArrayBuffer): string | undefined {
  const damage = (text: string) => text.split("\ufffd").length;
  const [text = ""] = encodingsOf(new Uint8Array(buffer))
    .map((encoding) => new TextDecoder(encoding).decode(buffer))
    .sort((a, b) => damage(a) - damage(b));
  return text.includes("\0") ? undefined : text;
}
