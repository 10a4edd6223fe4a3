// A place in a room, seated or watching. It has a socket of its own, so that the others see its player as away
// exactly while the room is not on their screen.
import { batch, signal } from "@preact/signals";
import { notify } from "../../core/notices";
import { Connection } from "../../protocol/connection";
import { errorText } from "../../protocol/errors";
import { type ClientMessage, type HostError, type HostMessage, PROTOCOL_VERSION } from "../../protocol/messages";
import { openSocket } from "../../protocol/socket";
import { TableSession } from "../../table/session";
import { forgetSeat, playerName, type RoomSetup, rememberSeat } from "./memory";
import type { ReactionMessage, RoomMessage } from "./messages";

const REACTION_SHOWN_MS = 4000;

export interface Room extends RoomMessage {
  /** When `away` was read, by performance.now(). */
  receivedAt: number;
}

export class RoomSession extends TableSession {
  readonly room = signal<Room | null>(null);
  /** Those still on show, at most one a seat. */
  readonly reactions = signal<ReactionMessage[]>([]);
  /** A command is on its way, so that a double tap is not a second one. */
  private commanding = false;

  /** Enters at once, by `create`, `quick`, `resume` or `watch`, and stays until closed. */
  constructor(opening: ClientMessage) {
    super(new Connection(openSocket), opening);
    super.attach();
    this.connection.subscribe({
      up: () => {
        this.commanding = false;
      },
      message: (message) => this.hear(message),
    });
  }

  /** The place is kept between games too, when no table is on the screen. */
  override attach(): () => void {
    return () => {};
  }

  close(): void {
    this.connection.close();
  }

  /** The token was turned down: the seat was opened by someone else, or the room is gone. */
  get seatLost(): boolean {
    const code = this.failure.value?.code ?? "";
    return !!this.token.value && ["unknown_table", "removed", "expired"].includes(code);
  }

  /** For messages whose reply is a `room`. An error becomes the `refusal`. */
  command(message: ClientMessage): void {
    if (!this.commanding) this.commanding = this.send(message);
  }

  join(): void {
    this.command({ type: "join", version: PROTOCOL_VERSION, code: this.room.peek()?.code, name: playerName.value });
  }

  async configure(setup: RoomSetup): Promise<HostError | undefined> {
    const reply: HostMessage | RoomMessage = await this.ask({ type: "configure", ...setup });
    if (reply.type === "error") return reply;
    this.hear(reply);
    return undefined;
  }

  async leave(): Promise<HostError | undefined> {
    const reply = await this.ask({ type: "leave" });
    if (reply.type === "error") return reply;
    this.forget();
    return undefined;
  }

  private forget(): void {
    const token = this.token.peek();
    if (token) forgetSeat(token);
  }

  private hear(message: HostMessage | RoomMessage | ReactionMessage): void {
    if (message.type === "joined") {
      if (message.code && message.token) rememberSeat(message.code, message.token);
    } else if (message.type === "room") {
      this.commanding = false;
      batch(() => {
        this.room.value = { ...message, receivedAt: performance.now() };
        if (message.phase === "waiting") this.state.value = this.refusal.value = null;
      });
    } else if (message.type === "reaction") {
      this.show(message);
    } else if (message.type === "error" || message.type === "closed") {
      this.commanding = false;
      if (this.seatLost) this.forget();
      // A seat that could not be stored has cost a spectator their place too.
      const watching = !!this.room.peek() && !this.token.peek();
      if (watching && message.type === "error" && message.code === "storage") {
        notify(errorText(message));
        this.sit();
      }
    }
  }

  private show(reaction: ReactionMessage): void {
    this.reactions.value = [...this.reactions.peek().filter(({ seat }) => seat !== reaction.seat), reaction];
    setTimeout(() => {
      this.reactions.value = this.reactions.peek().filter((shown) => shown !== reaction);
    }, REACTION_SHOWN_MS);
  }
}

/** The props of whatever is drawn inside a room. */
export interface InRoom {
  session: RoomSession;
  room: Room;
}
