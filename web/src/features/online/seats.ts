import type { Listing } from "../../protocol/messages";

export const openSeats = (room: Listing): number => room.seats.filter(({ open }) => open).length;
export const canJoin = (room: Listing): boolean => room.phase !== "playing" && openSeats(room) > 0;
