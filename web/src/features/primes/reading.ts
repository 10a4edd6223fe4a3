// Has the host read a list, and says in words why it cannot be added.
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { Answer } from "../../protocol/messages";
import { wouldFit } from "./edits";
import { t } from "./strings";

const MOST_MEGABYTES = 4;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

export type Reading = Answer<"list_read">;

/** It is worded when it is drawn, since the language may change. */
export type Problem = { problem(): string };

export const TOO_LARGE: Problem = { problem: () => t().tooLarge(MOST_MEGABYTES) };
const FULL: Problem = { problem: () => t().full };

export async function readAddition(text: string): Promise<Reading | Problem> {
  if (new Blob([text]).size > MOST_BYTES) return TOO_LARGE;
  const reading = await host.request({ type: "list_read", text });
  if (reading.type === "error") return reading.code === "list_too_long" ? FULL : { problem: () => errorText(reading) };
  if (reading.entries.length + reading.error_count + reading.doubt_count === 0) return { problem: () => t().noNumbers };
  return wouldFit(reading.entries) ? reading : FULL;
}
