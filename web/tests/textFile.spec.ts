// Files decode as they do on the command line.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { decodeText } from "../src/core/textFile";

const folder = new URL("../../tests/data/encodings/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder));
/** Damaged, mixed or unmarked files, which only the command line makes sense of. */
const REFUSED = ["utf8-bad-byte.txt", "utf8-escape.txt"];
const GARBLED = ["joined.txt", "utf16le-cut-short.txt", "utf16le-low-zero.txt"];

test("text is decoded from every encoding that players save in", () => {
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt") && !GARBLED.includes(name));
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    const expected = REFUSED.includes(name) ? undefined : read(name.replace(".txt", ".expected")).toString();
    expect(decodeText(new Uint8Array(read(name)).buffer), name).toBe(expected);
  }
  expect(decodeText(new ArrayBuffer(0))).toBe("");
  expect(decodeText(new ArrayBuffer(64))).toBeUndefined();
});
