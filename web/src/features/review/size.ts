/** The most text to put in one message: the host's limit is 64 KiB, with the JSON around it. */
export const MAX_TEXT_BYTES = 60_000;

export const jsonBytes = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
