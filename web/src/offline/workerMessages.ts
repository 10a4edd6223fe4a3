// What passes between the page and its Worker. Each `json` is text that only the other end parses.

export type ToWorker = { kind: "message" | "journal"; json: string };

export type FromWorker = { kind: "message" | "journal"; json: string } | { kind: "ready" | "failed" };
