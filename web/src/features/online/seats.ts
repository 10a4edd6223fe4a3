import type { Listing, RoomMessage } from "../../protocol/messages";

export const openSeats = (room: Listing): number => room.seats.filter(({ open }) => open).length;
export const canJoin = (room: Listing): boolean => room.phase !== "playing" && openSeats(room) > 0;

/** A change of players would wipe its score. */
export const matchUnderWay = (room: RoomMessage): boolean =>
  room.room.wins > 1 && room.phase !== "waiting" && room.winner === undefined && openSeats(room) === 0;
