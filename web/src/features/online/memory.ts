// What the browser keeps for online play: a name, the seats that it holds, and the room last made.
import { isRecord, stored } from "../../core/storage";
import { FIRST_SETUP, readSetup, type Setup } from "../../setup/setup";
import type { RoomOptions } from "./messages";

export const playerName = stored("name", {
  version: 1,
  fallback: "",
  read: (data) => (typeof data === "string" ? data : undefined),
});

interface HeldSeat {
  code: string;
  token: string;
  /** When it was last used, in milliseconds since 1970. */
  at: number;
}

const MOST_SEATS = 20;
const RECENT_MS = 24 * 60 * 60 * 1000;

const isHeldSeat = (data: unknown): data is HeldSeat =>
  isRecord(data) && typeof data.code === "string" && typeof data.token === "string" && typeof data.at === "number";

/** Newest first. */
const seats = stored<HeldSeat[]>("seats", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  read: (data) => (Array.isArray(data) ? data.filter(isHeldSeat) : undefined),
});

const seatsOutside = (code: string) => seats.value.filter((seat) => seat.code !== code);

export const tokenFor = (code: string) => seats.value.find((seat) => seat.code === code)?.token;
export const recentRooms = () => seats.value.filter(({ at }) => Date.now() - at < RECENT_MS).map(({ code }) => code);

export function rememberSeat(code: string, token: string): void {
  seats.set([{ code, token, at: Date.now() }, ...seatsOutside(code)].slice(0, MOST_SEATS));
}

/** By token, since another tab may have taken a new seat in the same room. */
export function forgetSeat(token: string): void {
  seats.set(seats.value.filter((seat) => seat.token !== token));
}

export interface RoomSetup {
  settings: Setup;
  room: RoomOptions;
}

export const FIRST_ROOM: RoomSetup = {
  settings: { ...FIRST_SETUP, seats: [{ kind: "human" }, { kind: "human" }] },
  room: { listed: false, wins: 1, first: "alternate" },
};

/** Checks the shape only: the host judges the values. */
export function readRoomSetup(data: unknown): RoomSetup | undefined {
  if (!isRecord(data) || !isRecord(data.room)) return undefined;
  const settings = readSetup(data.settings);
  const { listed, wins, first } = data.room;
  if (!settings || typeof wins !== "number") return undefined;
  return { settings, room: { listed: listed === true, wins, first: first === "loser" ? first : "alternate" } };
}

export const roomSetup = stored("room", { version: 1, fallback: FIRST_ROOM, read: readRoomSetup });
