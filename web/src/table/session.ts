// A seat at a live table: the latest state with its whole log, and the way to act. It resumes after a reconnection.
import { batch, signal } from "@preact/signals";
import type { Connection, Reply } from "../protocol/connection";
import {
  type Action,
  type ClientMessage,
  type HostError,
  type HostMessage,
  type Player,
  PROTOCOL_VERSION,
  type StateMessage,
  type View,
} from "../protocol/messages";

export interface TableState extends Omit<StateMessage, "type" | "from"> {
  /** Events from this number on happened while the player was watching. */
  newsFrom: number;
  /** When the clock was read, by performance.now(). */
  receivedAt: number;
}

export const viewerOf = ({ seat, players }: View): Player | undefined => (seat === null ? undefined : players[seat]);

export class TableSession {
  /** `events` is the whole log. */
  readonly state = signal<TableState | null>(null);
  /** Why the last action was turned down. */
  readonly refusal = signal<HostError | null>(null);
  /** Why there is no table. */
  readonly failure = signal<HostError | null>(null);
  readonly token = signal<string | undefined>(undefined);
  /** Several people take turns on this device. */
  readonly shared = signal(false);
  private seated = false;
  /** An action is on its way, so that a double tap is not a second move. */
  private acting = false;
  private attached = false;

  /**
   * `opening` is a message that the host answers with `joined`, such as `create` or `resume`. `replaces` is the token of
   * a table to leave, but only once this one exists, so that a game that cannot be dealt costs nothing.
   */
  constructor(
    readonly connection: Connection,
    private readonly opening: ClientMessage,
    private replaces?: string,
  ) {
    if (typeof opening.token === "string") this.token.value = opening.token;
  }

  /** Takes the seat, and keeps taking it until the returned function is called. One session is attached at a time. */
  attach(): () => void {
    this.attached = true;
    const stop = this.connection.subscribe({ up: () => this.sit(), message: (message) => this.receive(message) });
    return () => {
      this.attached = false;
      stop();
      // The clocks wait for a player who has gone to another screen.
      this.connection.send({ type: "away" });
    };
  }

  act(action: Action): void {
    if (this.acting) return;
    const { game, step } = this.state.peek() ?? {};
    this.acting = this.send({ type: "act", game, step, action });
  }

  /** For `ready`, `rematch` and anything else whose reply is a state. */
  send(message: ClientMessage): boolean {
    const sent = this.seated && this.connection.send(message);
    this.refusal.value = sent ? null : { type: "error", code: "offline" };
    return sent;
  }

  ask<T>(message: ClientMessage): Promise<Reply<T>> {
    return this.connection.request<T>(message);
  }

  protected sit(): void {
    const token = this.token.peek();
    this.seated = this.acting = false;
    this.connection.send({ version: PROTOCOL_VERSION, ...(token ? { type: "resume", token } : this.opening) });
  }

  /** A connection is at one table at a time, so it goes over to the old one, leaves it, and comes back. */
  private async leaveOld(token: string): Promise<void> {
    this.replaces = undefined;
    this.seated = false;
    const reply = await this.ask({ type: "resume", version: PROTOCOL_VERSION, token });
    if (!this.attached) return;
    if (reply.type !== "error") void this.ask({ type: "leave" });
    this.sit();
  }

  private receive(message: HostMessage): void {
    if (message.type === "joined") {
      this.seated = true;
      this.failure.value = null;
      this.token.value = message.token;
      this.shared.value = (message.seats?.length ?? 1) > 1;
      if (this.replaces) void this.leaveOld(this.replaces);
    } else if (message.type === "closed") {
      this.seated = false;
      this.failure.value = { type: "error", code: message.reason };
    } else if (message.type === "error") {
      this.acting = false;
      (this.seated ? this.refusal : this.failure).value = message;
    } else if (message.type === "state" && this.seated) {
      this.acting = false;
      this.update(message);
    }
  }

  private update({ from, ...next }: StateMessage): void {
    const previous = this.state.peek();
    const events = [...(previous?.events.slice(0, from) ?? []), ...next.events];
    const newsFrom = previous?.game === next.game ? previous.newsFrom : events.length;
    batch(() => {
      if (this.refusal.peek()?.code !== "stale") this.refusal.value = null;
      this.state.value = { ...next, events, newsFrom, receivedAt: performance.now() };
    });
  }
}
