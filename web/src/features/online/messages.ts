// The messages about rooms in docs/protocol.md.
import type { Settings } from "../../protocol/messages";

export interface RoomOptions {
  listed: boolean;
  wins: number;
  first: "alternate" | "loser";
}

export interface RoomSeat {
  open: boolean;
  wins: number;
  rematch?: boolean;
  /** While its player has no connection: the milliseconds until they count as gone. */
  away?: number;
}

/** What the lobby shows of a room. */
export interface Listing {
  code: string;
  phase: "waiting" | "playing" | "over";
  settings: Settings;
  room: RoomOptions;
  owner: number;
  seats: RoomSeat[];
  spectators: number;
}

export interface RoomMessage extends Listing {
  type: "room";
  seat: number | null;
  winner?: number;
  replay?: string;
}

export const REACTIONS = ["hello", "nice", "wow", "oops", "thinking", "thanks"] as const;

export interface ReactionMessage {
  type: "reaction";
  seat: number;
  reaction: string;
}

export interface LobbyAnswer {
  waiting: number;
  rooms: Listing[];
}

export const openSeats = (room: Listing): number => room.seats.filter(({ open }) => open).length;
export const canJoin = (room: Listing): boolean => room.phase !== "playing" && openSeats(room) > 0;
