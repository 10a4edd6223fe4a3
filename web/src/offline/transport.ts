// The Worker transport. If the Worker fails, a new one takes its place, and the game resumes from storage.
import { untracked } from "@preact/signals";
import type { OpenTransport } from "../protocol/transport";
import { journals, keepJournal } from "./journals";
import type { FromWorker, ToWorker } from "./workerMessages";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;

const storedJournal = (key: string) => journals.refresh().data.find((journal) => journal.key === key);

export const openWorker: OpenTransport = (listener) => {
  let worker: Worker;
  let retryMs = FIRST_RETRY_MS;
  /** By key: each table as this Worker knows it. */
  const known = new Map<string, string | undefined>();
  const remember = (key: string) => known.set(key, JSON.stringify(storedJournal(key)));
  /** Another tab has played on, and this Worker's next move would overwrite that. */
  const outdated = (key: string) => known.has(key) && known.get(key) !== JSON.stringify(storedJournal(key));

  function restart(delayMs: number): void {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    known.clear();
    setTimeout(start, delayMs);
    listener.down();
  }

  function recover(): void {
    restart(retryMs);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  function keep(change: { key: string }): void {
    if (outdated(change.key)) {
      restart(0);
      return;
    }
    keepJournal(change);
    remember(change.key);
  }

  function start(): void {
    worker = new Worker("table-worker.js");
    worker.onerror = recover;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "message") listener.message(data.json);
      else if (data.kind === "journal") keep(JSON.parse(data.json) as { key: string });
      else if (data.kind === "ready") listener.up();
      else recover();
    };
  }

  function post(kind: ToWorker["kind"], content: object): void {
    worker.postMessage({ kind, json: JSON.stringify(content) } satisfies ToWorker);
  }

  start();
  return {
    send(message) {
      const token = message.type === "resume" && message.token;
      const journal = token && untracked(() => journals.value).find(({ key }) => token.startsWith(key));
      if (journal && outdated(journal.key)) return restart(0);
      if (journal && !known.has(journal.key)) {
        post("journal", journal);
        remember(journal.key);
      }
      post("message", message);
    },
  };
};
