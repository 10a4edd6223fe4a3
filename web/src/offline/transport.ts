// The Worker transport. If the Worker fails, a new one takes its place, and the game resumes from storage.
import { untracked } from "@preact/signals";
import type { HostMessage } from "../protocol/messages";
import type { OpenTransport } from "../protocol/transport";
import { journals, keepJournal } from "./journals";
import type { FromWorker, ToWorker } from "./workerMessages";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;

export const openWorker: OpenTransport = (listener) => {
  let worker: Worker;
  let retryMs = FIRST_RETRY_MS;

  function restart(): void {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    setTimeout(start, retryMs);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    listener.down();
  }

  function start(): void {
    worker = new Worker("table-worker.js");
    worker.onerror = restart;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "message") listener.message(JSON.parse(data.json) as HostMessage);
      else if (data.kind === "journal") keepJournal(JSON.parse(data.json) as { key: string });
      else if (data.kind === "ready") listener.up();
      else restart();
    };
  }

  function post(kind: ToWorker["kind"], content: object): void {
    worker.postMessage({ kind, json: JSON.stringify(content) } satisfies ToWorker);
  }

  start();
  return {
    send(message) {
      if (message.type === "resume") {
        // Read now and not at the start, since another tab may have played on.
        const journal = untracked(() => journals.value).find(({ key }) => String(message.token).startsWith(key));
        if (journal) post("journal", journal);
      }
      post("message", message);
    },
  };
};
