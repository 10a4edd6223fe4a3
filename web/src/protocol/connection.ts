// Requests and their replies over a transport, and the stream of everything else that the host says.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { type ClientMessage, HostError, MESSAGES, type MessageType, News, type Reply } from "./messages";
import type { OpenTransport, Transport } from "./transport";
import { partsOf, type Uploading, uploadFor } from "./uploads";

export interface Subscriber {
  /** Called whenever the link comes up, and on subscribing if it is up already. */
  up?(): void;
  /** An error comes here only if it answers no request. */
  message?(message: News): void;
}

interface Waiting {
  message: ClientMessage;
  /** How often it has been sent. */
  sent: number;
  settle(reply: unknown): void;
}

/** A query that outlasts this many connections may be what breaks them. */
const MOST_SENDINGS = 5;

const Envelope = v.looseObject({ type: v.string(), id: v.optional(v.number()) });

const failure = (code: string): HostError => ({ type: "error", code });

/** A message that does not fit its schema is from a later host than this page. */
function checked<S extends v.GenericSchema>(schema: S, message: unknown): v.InferOutput<S> | HostError {
  const result = v.safeParse(schema, message);
  if (result.success) return result.output;
  reportError(new Error(v.summarize(result.issues)));
  return failure("unsupported_version");
}

export class Connection {
  readonly status = signal<"connecting" | "up" | "down">("connecting");
  private transport?: Transport;
  private readonly subscribers = new Set<Subscriber>();
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  /** The texts that the host holds, by name. It forgets them with the link, so each link has a map of its own. */
  private uploaded = new Map<string, string>();
  private lastUpload = Promise.resolve();

  /** The transport is opened on first use, so that screens that need no host cost nothing. */
  constructor(private readonly openTransport: OpenTransport) {}

  /** Returns the way to unsubscribe. */
  subscribe(subscriber: Subscriber): () => void {
    this.open();
    this.subscribers.add(subscriber);
    if (this.status.peek() === "up") subscriber.up?.();
    return () => void this.subscribers.delete(subscriber);
  }

  /**
   * Never rejects. A query waits for the link, and is asked again if that breaks; a command gets the error "offline".
   * An abort tells the host to stop working on it.
   */
  request<T extends MessageType>(message: { type: T } & ClientMessage<T>, abort?: AbortSignal): Promise<Reply<T>>;
  request(message: ClientMessage, abort?: AbortSignal): Promise<Reply<MessageType>> {
    this.open();
    const { reply: schema, repeatable } = MESSAGES[message.type];
    const up = this.status.peek() === "up";
    if (!up && !repeatable) return Promise.resolve(failure("offline"));
    const id = ++this.lastId;
    abort?.addEventListener("abort", () => this.cancel(id));
    return new Promise((resolve) => {
      const settle = (reply: unknown) => {
        this.waiting.delete(id);
        resolve(checked(v.is(HostError, reply) ? HostError : schema, reply));
      };
      this.waiting.set(id, { message, sent: 0, settle });
      if (up) this.send(id);
    });
  }

  close(): void {
    this.transport?.close?.();
  }

  private send(id: number): void {
    const waiting = this.waiting.get(id);
    if (!waiting) return;
    waiting.sent++;
    const uploading = uploadFor(waiting.message);
    const { uploaded } = this;
    // One at a time, so that no text is replaced before the message that names it has gone.
    if (uploading) this.lastUpload = this.lastUpload.then(() => this.sendUploading(id, uploading, uploaded));
    else this.transport?.send({ ...waiting.message, id });
  }

  private async sendUploading(id: number, uploading: Uploading, uploaded: Map<string, string>): Promise<void> {
    const { name, text, message } = uploading;
    const isWanted = () => uploaded === this.uploaded && this.waiting.has(id);
    if (isWanted() && uploaded.get(name) !== text) {
      uploaded.delete(name);
      for (const part of partsOf(uploading)) {
        const reply = await this.request(part);
        if (uploaded !== this.uploaded) return;
        if (reply.type === "error") return this.waiting.get(id)?.settle(reply);
      }
      uploaded.set(name, text);
    }
    if (isWanted()) this.transport?.send({ ...message, id });
  }

  private cancel(id: number): void {
    const waiting = this.waiting.get(id);
    waiting?.settle(failure("cancelled"));
    if (waiting) void this.request({ type: "cancel", query: id });
  }

  private open(): void {
    this.transport ??= this.openTransport({
      up: () => {
        const held = [...this.waiting.keys()];
        this.status.value = "up";
        // Subscribers go first, since a query may need the seat that they take back.
        for (const subscriber of [...this.subscribers]) subscriber.up?.();
        for (const id of held) this.send(id);
      },
      down: () => {
        this.status.value = "down";
        this.uploaded = new Map();
        for (const { message, sent, settle } of [...this.waiting.values()]) {
          if (!MESSAGES[message.type].repeatable) settle(failure("offline"));
          else if (sent >= MOST_SENDINGS) settle(failure("no_answer"));
        }
      },
      message: (json) => this.receive(v.parse(Envelope, JSON.parse(json))),
    });
  }

  private receive(message: v.InferOutput<typeof Envelope>): void {
    const { type, id } = message;
    const isNews = News.options.some(({ entries }) => entries.type.literal === type);
    if (isNews && (type !== "error" || id === undefined)) {
      const news = checked(News, message);
      for (const subscriber of [...this.subscribers]) subscriber.message?.(news);
    }
    if (id !== undefined) this.waiting.get(id)?.settle(message);
  }
}
