// A seat at a live table: the latest state with its whole log, and the way to act. After a lost connection it takes the
// seat again, and sends what the player last did.
import { batch, signal } from "@preact/signals";
import type { Connection } from "../protocol/connection";
import {
  type Action,
  type ClientMessage,
  type GameEvent,
  type HostError,
  type News,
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

type Unversioned<M> = M extends unknown ? Omit<M, "version"> : never;
export type Opening = Unversioned<ClientMessage<"create" | "resume" | "watch" | "quick" | "event_sit" | "event_watch">>;

interface Unanswered {
  message: ClientMessage;
  /** As it stood when the player gave the command. */
  situation: string;
  settle(refusal?: HostError): void;
}

export const viewerOf = ({ seat, players }: View): Player | undefined => (seat === null ? undefined : players[seat]);

/** Every person is out, and the game goes on. */
export const leftToBots = ({ view, settings }: TableState): boolean =>
  !view.end && view.players.every(({ standing }, seat) => standing !== "playing" || settings.seats[seat]?.bot);

export class TableSession {
  /** `events` is the whole log. */
  readonly state = signal<TableState | null>(null);
  /** Why the last command was turned down. */
  readonly refusal = signal<HostError | null>(null);
  /** Why there is no table. */
  readonly failure = signal<HostError | null>(null);
  readonly token = signal<string | undefined>(undefined);
  /** Several people take turns on this device. */
  readonly shared = signal(false);
  /** The command that is on its way. There is one at a time, so that a double tap is not a second move. */
  readonly sending = signal<Unanswered | null>(null);
  /** On a shared device, the seat whose hand the clock has just taken away. */
  readonly interrupted = signal<number | null>(null);
  /** A state has come. */
  dealt = false;
  private seated = false;
  private attached = false;

  /** `replaces` is the token of a table to leave, but only once this one exists, so that a failed deal costs nothing. */
  constructor(
    readonly connection: Connection,
    private readonly opening: Opening,
    private replaces?: string,
  ) {
    if (opening.type === "resume") this.token.value = opening.token;
  }

  /** Takes the seat, and keeps taking it until the returned function is called. One session is attached at a time. */
  attach(): () => void {
    this.attached = true;
    const stop = this.connection.subscribe({ up: () => void this.sit(), message: (message) => this.receive(message) });
    return () => {
      this.attached = this.seated = false;
      stop();
      // Whoever comes back to a shared device may be someone else.
      if (this.shared.peek()) {
        this.state.value = null;
        this.sending.peek()?.settle();
      }
      // The clocks wait for a player who has gone to another screen.
      void this.connection.request({ type: "away" });
    };
  }

  act(action: Action): void {
    const state = this.state.peek();
    if (state) void this.send({ type: "act", game: state.game, step: state.step, action });
  }

  /** Gives the refusal, if there is one, once the command has got through or has come to nothing. */
  send(message: ClientMessage): Promise<HostError | undefined> {
    if (this.sending.peek()) return Promise.resolve({ type: "error", code: "sending" });
    return new Promise((resolve) => {
      const settle = (refusal?: HostError) => {
        batch(() => {
          this.sending.value = null;
          this.refusal.value = refusal ?? null;
        });
        resolve(refusal);
      };
      const command = { message, situation: this.situation(), settle };
      this.refusal.value = null;
      this.sending.value = command;
      if (this.seated) void this.transmit(command);
    });
  }

  /** A command is sent again only while this is as it was. */
  protected situation(): string {
    const state = this.state.peek();
    return JSON.stringify([this.token.peek(), state?.game, !state?.view.end]);
  }

  protected async sit(): Promise<void> {
    const token = this.token.peek();
    this.seated = false;
    const opening: Opening = token ? { type: "resume", token } : this.opening;
    const reply = await this.connection.request({ ...opening, version: PROTOCOL_VERSION });
    if (!this.attached || (reply.type === "error" && reply.code === "offline")) return;
    if (reply.type === "error") return this.fail(reply);
    if (this.replaces) return this.leaveOld(this.replaces);
    await this.sendAgain();
  }

  protected fail(error: HostError): void {
    this.seated = false;
    this.failure.value = error;
    const command = this.sending.peek();
    // A token that is void is what leaving asked for.
    command?.settle(command.message.type === "leave" && error.code === "unknown_table" ? undefined : error);
  }

  protected receive(message: News): void {
    if (message.type === "joined") {
      if (this.replaces && message.token === this.replaces) return;
      this.seated = !this.replaces;
      this.failure.value = null;
      this.token.value = message.token;
      this.shared.value = message.seats.length > 1;
    } else if (message.type === "closed") {
      this.fail({ type: "error", code: message.reason });
    } else if (message.type === "error") {
      (this.seated ? this.refusal : this.failure).value = message;
    } else if (message.type === "state" && this.seated) {
      this.update(message);
    }
  }

  private async transmit(command: Unanswered): Promise<void> {
    const reply = await this.connection.request(command.message);
    const refusal = reply.type === "error" ? reply : undefined;
    if (refusal?.code !== "offline" && this.sending.peek() === command) command.settle(refusal);
  }

  private async sendAgain(): Promise<void> {
    const command = this.sending.peek();
    if (!command) return;
    // Its answer comes after the news of where things stand.
    await this.connection.request({ type: "ping" });
    if (!this.seated || this.sending.peek() !== command) return;
    const { message } = command;
    if (message.type !== "act" && message.type !== "leave" && command.situation !== this.situation()) {
      return command.settle();
    }
    const { cover, step } = this.state.peek() ?? {};
    // The device is still with the player who made the move.
    if (message.type === "act" && message.step === step && cover !== undefined) {
      void this.connection.request({ type: "reveal", seat: cover });
    }
    await this.transmit(command);
  }

  /** A connection is at one table at a time, so it goes over to the old one, leaves it, and comes back. */
  private async leaveOld(token: string): Promise<void> {
    const reply = await this.connection.request({ type: "resume", version: PROTOCOL_VERSION, token });
    this.replaces = undefined;
    if (!this.attached) return;
    if (reply.type !== "error") void this.connection.request({ type: "leave" });
    await this.sit();
  }

  private ranOutOfTime(previous: TableState, next: Omit<StateMessage, "from">, events: GameEvent[]): boolean {
    const seat = previous.view.seat;
    // A new connection is covered too, but then nothing has happened.
    if (seat === null || (next.step === previous.step && next.cover === seat)) return false;
    const forced = (event: GameEvent) =>
      (event.type === "passed" && event.timed_out) || (event.type === "left" && event.reason === "timeout");
    return !this.sending.peek() || events.slice(previous.events.length).some(forced);
  }

  private update({ from, ...next }: StateMessage): void {
    this.dealt = true;
    const previous = this.state.peek();
    const events = [...(previous?.events.slice(0, from) ?? []), ...next.events];
    const newsFrom = previous?.game === next.game ? previous.newsFrom : events.length;
    batch(() => {
      if (this.refusal.peek()?.code !== "stale") this.refusal.value = null;
      if (next.view.seat !== null || next.view.end) this.interrupted.value = null;
      else if (previous && this.ranOutOfTime(previous, next, events)) this.interrupted.value = previous.view.seat;
      this.state.value = { ...next, events, newsFrom, receivedAt: performance.now() };
    });
  }
}
