// The offline app's host: the same C++ table, judge and bots as the server's, off the page's thread.
import type { FromWorker, ToWorker } from "../src/offline/workerMessages";
import { loadEngine, now } from "./engine";

declare const self: DedicatedWorkerGlobalScope;

const post = (message: FromWorker): void => self.postMessage(message);

async function start(): Promise<void> {
  let alarm: number | undefined;
  // Not instantiateStreaming, which fails on a host that does not know the type of a .wasm file.
  const response = await fetch("sosu.wasm");
  const engine = await loadEngine(await response.arrayBuffer(), {
    send: (json) => post({ kind: "message", json }),
    store: (json) => post({ kind: "journal", json }),
    drop: () => post({ kind: "failed" }),
    wakeAt(time) {
      clearTimeout(alarm);
      alarm = setTimeout(
        () => {
          engine.wake();
          keepWorking();
        },
        Math.max(0, time - now()),
      );
    },
  });

  // One piece of work a task, so that the page's messages get in between. A timer would add 4 ms to each.
  const turns = new MessageChannel();
  let working = false;
  function keepWorking(): void {
    if (!working) turns.port2.postMessage(null);
    working = true;
  }
  turns.port1.onmessage = () => {
    working = false;
    if (engine.work()) keepWorking();
  };

  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.kind === "journal") engine.restore(data.json);
    else engine.receive(data.json);
    keepWorking();
  };
  post({ kind: "ready" });
}

start().catch(reportError);
