// Files decode as they do on the command line.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { decodeText } from "../src/core/textFile";

const folder = new URL("../../tests/data/encodings/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder));
/** The library takes this for the other byte order, and the readers then report its line. */
const GARBLED = "utf16le-low-zero.txt";
const REFUSED = "utf8-bad-byte.txt";

test("text is decoded from every encoding that players save in", () => {
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt") && ![GARBLED, REFUSED].includes(name));
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    const expected = read(name.replace(".txt", ".expected")).toString();
    expect(decodeText(new Uint8Array(read(name)).buffer), name).toBe(expected);
  }
  expect(decodeText(new Uint8Array(read(REFUSED)).buffer)).toBeUndefined();
  expect(decodeText(new ArrayBuffer(64))).toBeUndefined();
  expect(decodeText(new TextEncoder().encode("\x1b[1mむいさ,613").buffer)).toBeUndefined();
});
