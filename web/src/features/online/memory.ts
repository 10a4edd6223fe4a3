// What the browser keeps for online play: a name, the seats that it holds, and the room last made.
import * as v from "valibot";
import { soundItems, stored } from "../../core/storage";
import { RoomOptions } from "../../protocol/messages";
import { FIRST_SETUP, Setup } from "../../setup/setup";

export const playerName = stored("name", { version: 1, fallback: "", schema: v.string() });

export const alerts = stored("alerts", {
  version: 1,
  fallback: { sound: false },
  schema: v.object({ sound: v.boolean() }),
});

const device = stored("device", { version: 1, fallback: "", deviceOnly: true, schema: v.string() });

/** The host knows this browser by it, and so can give back a seat whose token never arrived. */
export function deviceSecret(): string {
  if (!device.value) device.set(crypto.getRandomValues(new Uint32Array(8)).join("-").padEnd(32, "-"));
  return device.value;
}

const MOST_SEATS = 20;

/** Newest first. `at` is when it was last used, in milliseconds since 1970. */
const seats = stored("seats", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  schema: soundItems(v.object({ code: v.string(), token: v.string(), at: v.number() })),
});

const seatsOutside = (code: string) => seats.value.filter((seat) => seat.code !== code);

export const tokenFor = (code: string) => seats.value.find((seat) => seat.code === code)?.token;
export const seatsUsedWithin = (ms: number) => seats.value.filter(({ at }) => Date.now() - at < ms);

export function rememberSeat(code: string, token: string): void {
  seats.set([{ code, token, at: Date.now() }, ...seatsOutside(code)].slice(0, MOST_SEATS));
}

/** By token, since another tab may have taken a new seat in the same room. */
export function forgetSeat(token: string): void {
  seats.set(seats.value.filter((seat) => seat.token !== token));
}

export const RoomSetup = v.object({ settings: Setup, room: RoomOptions });
export type RoomSetup = v.InferOutput<typeof RoomSetup>;

export const FIRST_ROOM: RoomSetup = {
  settings: { ...FIRST_SETUP, seats: [{ kind: "human" }, { kind: "human" }] },
  room: { listed: false, wins: 1, first: "alternate" },
};

export const roomSetup = stored("room", { version: 1, fallback: FIRST_ROOM, schema: RoomSetup });
