// The WebSocket transport. It reconnects by itself, and pings because a phone's dead socket still looks open.
import type { HostMessage } from "./messages";
import type { OpenTransport } from "./transport";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 8000;
const PING_EVERY_MS = 20_000;
const PATIENCE_MS = 10_000;

export const openSocket: OpenTransport = (listener) => {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let socket: WebSocket | undefined;
  let retryMs = FIRST_RETRY_MS;
  let retry: number | undefined;
  let deadline: number | undefined;

  function expectReply() {
    deadline ??= setTimeout(drop, PATIENCE_MS);
  }

  function heard() {
    clearTimeout(deadline);
    deadline = undefined;
  }

  function connect() {
    clearTimeout(retry);
    socket = new WebSocket(url);
    expectReply();
    socket.onopen = () => {
      heard();
      listener.up();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      heard();
      retryMs = FIRST_RETRY_MS;
      listener.message(JSON.parse(event.data) as HostMessage);
    };
    socket.onclose = drop;
  }

  function hangUp() {
    heard();
    clearTimeout(retry);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function drop() {
    if (!socket) return;
    hangUp();
    // The jitter keeps a classroom from returning to a restarted server all at once.
    retry = setTimeout(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    listener.down();
  }

  function check() {
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) {
      socket.send('{"type":"ping"}');
      expectReply();
    }
  }

  connect();
  const pings = setInterval(check, PING_EVERY_MS);
  const closing = new AbortController();
  addEventListener("online", check, { signal: closing.signal });
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal: closing.signal });
  return {
    send: (message) => socket?.send(JSON.stringify(message)),
    close() {
      closing.abort();
      clearInterval(pings);
      hangUp();
    },
  };
};
