// A place in a room, seated or watching. It has a socket of its own, since a connection is at one table at a time.
import { batch, signal } from "@preact/signals";
import { notify } from "../../core/notices";
import { Connection } from "../../protocol/connection";
import { errorText } from "../../protocol/errors";
import {
  type HostError,
  type News,
  PROTOCOL_VERSION,
  type ReactionMessage,
  type RoomMessage,
} from "../../protocol/messages";
import { socketTransport } from "../../protocol/socket";
import { type Opening, TableSession } from "../../table/session";
import { awaitGame, collectGames } from "./awaited";
import { deviceSecret, forgetSeat, playerName, rememberSeat } from "./memory";

/** The player's clock may be running during a silence. */
const IDLE_MS = 4000;
const REACTION_SHOWN_MS = 4000;

export interface Room extends RoomMessage {
  /** When `away` was read, by performance.now(). */
  receivedAt: number;
}

const gameIn = (room: RoomMessage) => room.replay ?? room.next_replay;

export class RoomSession extends TableSession {
  readonly room = signal<Room | null>(null);
  /** Those still on show, at most one a seat. */
  readonly reactions = signal<ReactionMessage[]>([]);

  private left = false;

  /** Enters at once, and stays until closed. `code` is empty until the host has picked one. */
  constructor(
    opening: Opening,
    public code = "",
  ) {
    super(new Connection(socketTransport(IDLE_MS)), opening);
    super.attach();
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
    return !!this.token.value && !this.left && ["unknown_table", "removed"].includes(code);
  }

  get holdsSeat(): boolean {
    return !!this.token.value && !this.failure.value && !this.left;
  }

  async join(): Promise<void> {
    const person = { name: playerName.value, device: deviceSecret() };
    const refusal = await this.send({ type: "join", version: PROTOCOL_VERSION, code: this.code, ...person });
    // A seat that could not be stored has cost a spectator their place too.
    if (refusal?.code !== "storage") return;
    notify(errorText(refusal));
    await this.sit();
  }

  async leave(): Promise<HostError | undefined> {
    this.left = true;
    const refusal = await this.send({ type: "leave" });
    this.left = !refusal;
    if (this.left) this.forget();
    return refusal;
  }

  protected override situation(): string {
    const room = this.room.peek();
    return JSON.stringify([super.situation(), room?.phase, room?.seats.map(({ open }) => open)]);
  }

  protected override fail(error: HostError): void {
    super.fail(error);
    if (this.seatLost) this.forget();
  }

  protected override receive(message: News): void {
    super.receive(message);
    if (message.type === "joined") {
      this.code = message.code ?? this.code;
      if (message.token) rememberSeat(this.code, message.token);
    } else if (message.type === "room") {
      const before = this.room.peek();
      if (message.phase !== before?.phase || gameIn(message) !== (before && gameIn(before))) this.beginPhase(message);
      batch(() => {
        this.room.value = { ...message, receivedAt: performance.now() };
        if (message.phase === "waiting") this.state.value = this.refusal.value = null;
      });
    } else if (message.type === "reaction") {
      this.show(message);
    }
  }

  private beginPhase(room: RoomMessage): void {
    const token = this.token.peek();
    if (!token || room.seat === null) return;
    rememberSeat(this.code, token);
    const game = gameIn(room);
    if (game) awaitGame(game, room.seat);
    if (room.replay) void collectGames();
  }

  private forget(): void {
    const token = this.token.peek();
    if (token) forgetSeat(token);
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
