import type { Listing, RoomMessage } from "../../protocol/messages";

export const openSeats = (room: Listing): number => room.seats.filter(({ open }) => open).length;
export const canJoin = (room: Listing): boolean => room.phase !== "playing" && openSeats(room) > 0;

export const isMatch = ({ room }: Listing): boolean => (room.games || room.wins) > 1;

/** A change of players would wipe its score. */
export const matchUnderWay = (room: RoomMessage): boolean =>
  isMatch(room) && room.phase !== "waiting" && !room.match_over && openSeats(room) === 0;
