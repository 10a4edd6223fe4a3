// The WebSocket transport. A phone's dead socket still looks open, so silence is tested with a ping, and then given up.
import type { OpenTransport } from "./transport";

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2000;
/** After a message is sent, this long a silence is tested. */
const DOUBT_MS = 700;
/** For the answer to a ping. It doubles at each failure, so that a slow link gets through in the end. */
const FIRST_PATIENCE_MS = 1700;
const LAST_PATIENCE_MS = 7000;
const CATCH_UP_MS = 150;
const LAST_CONNECTING_MS = 4500;

/** `idleMs` is how long a silence lasts, when nothing was sent, before it is tested. */
export const socketTransport =
  (idleMs: number): OpenTransport =>
  (listener) => {
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    let socket: WebSocket | undefined;
    let retryMs = FIRST_RETRY_MS;
    let patienceMs = FIRST_PATIENCE_MS;
    /** The one thing that happens next unless the host is heard. */
    let timer: number | undefined;
    let doubting = false;
    let pingedAt: number | undefined;

    function after(ms: number, step: () => void) {
      clearTimeout(timer);
      timer = setTimeout(step, ms);
    }

    function heard() {
      // A prompt answer shows that the link is quick again.
      if (pingedAt !== undefined && performance.now() - pingedAt < FIRST_PATIENCE_MS / 2) {
        patienceMs = FIRST_PATIENCE_MS;
      }
      doubting = false;
      pingedAt = undefined;
      after(idleMs, check);
    }

    function connect() {
      socket = new WebSocket(url);
      after(Math.min(2 * patienceMs, LAST_CONNECTING_MS), giveUp);
      socket.onopen = () => {
        heard();
        listener.up();
      };
      socket.onmessage = (event: MessageEvent<string>) => {
        heard();
        retryMs = FIRST_RETRY_MS;
        listener.message(event.data);
      };
      socket.onclose = drop;
    }

    function hangUp() {
      clearTimeout(timer);
      if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
      socket?.close();
      socket = pingedAt = undefined;
    }

    function drop() {
      hangUp();
      // The jitter keeps a classroom from returning to a restarted server all at once.
      after(retryMs * (0.5 + Math.random()), connect);
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
      listener.down();
    }

    function giveUp() {
      patienceMs = Math.min(patienceMs * 2, LAST_PATIENCE_MS);
      drop();
    }

    function check() {
      if (!socket) return connect();
      if (socket.readyState !== WebSocket.OPEN || pingedAt !== undefined) return;
      socket.send('{"type":"ping"}');
      doubting = true;
      pingedAt = performance.now();
      // A page that was busy has yet to read what came meanwhile.
      after(patienceMs, () => after(CATCH_UP_MS, giveUp));
    }

    connect();
    const closing = new AbortController();
    addEventListener("online", check, { signal: closing.signal });
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal: closing.signal });
    return {
      send(message) {
        socket?.send(JSON.stringify(message));
        if (!doubting) after(DOUBT_MS, check);
        doubting = true;
      },
      close() {
        closing.abort();
        hangUp();
      },
    };
  };
