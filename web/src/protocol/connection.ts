// Questions and answers over a transport, and the stream of everything else that the host says.
import { signal } from "@preact/signals";
import type { ClientMessage, HostError, HostMessage } from "./messages";
import type { OpenTransport, Transport } from "./transport";

export type Reply<T> = ({ type: "answer" } & T) | HostError;

export interface Subscriber {
  /** Called whenever the link comes up, and on subscribing if it is up already. */
  up?(): void;
  message?(message: HostMessage): void;
}

const OFFLINE: HostError = { type: "error", code: "offline" };

export class Connection {
  readonly status = signal<"connecting" | "up" | "down">("connecting");
  private transport?: Transport;
  private readonly subscribers = new Set<Subscriber>();
  private readonly waiting = new Map<number, (reply: HostMessage) => void>();
  private unsent: ClientMessage[] = [];
  private lastId = 0;

  /** The transport is opened on first use, so that screens that need no host cost nothing. */
  constructor(private readonly openTransport: OpenTransport) {}

  /** Returns the way to unsubscribe. */
  subscribe(subscriber: Subscriber): () => void {
    this.open();
    this.subscribers.add(subscriber);
    if (this.status.peek() === "up") subscriber.up?.();
    return () => void this.subscribers.delete(subscriber);
  }

  /** Sends a message that has no `answer`. Says whether the link was up. */
  send(message: ClientMessage): boolean {
    if (this.status.peek() !== "up") return false;
    this.transport?.send(message);
    return true;
  }

  /** Never rejects: a broken link gives the error "offline". An abort tells the host to stop working on it. */
  request<T>(message: ClientMessage, abort?: AbortSignal): Promise<Reply<T>> {
    this.open();
    if (this.status.peek() === "down") return Promise.resolve(OFFLINE);
    const id = ++this.lastId;
    abort?.addEventListener("abort", () => this.waiting.has(id) && this.send({ type: "cancel", query: id }));
    return new Promise((resolve) => {
      this.waiting.set(id, (reply) => resolve(reply as Reply<T>));
      if (!this.send({ ...message, id })) this.unsent.push({ ...message, id });
    });
  }

  close(): void {
    this.transport?.close?.();
  }

  private open(): void {
    this.transport ??= this.openTransport({
      up: () => {
        this.status.value = "up";
        for (const subscriber of [...this.subscribers]) subscriber.up?.();
        for (const message of this.unsent.splice(0)) this.send(message);
      },
      down: () => {
        this.status.value = "down";
        this.unsent = [];
        for (const resolve of this.waiting.values()) resolve(OFFLINE);
        this.waiting.clear();
      },
      message: (message) => {
        const id = "id" in message ? message.id : undefined;
        const resolve = id === undefined ? undefined : this.waiting.get(id);
        if (id !== undefined && resolve) {
          this.waiting.delete(id);
          resolve(message);
        } else for (const subscriber of [...this.subscribers]) subscriber.message?.(message);
      },
    });
  }
}
