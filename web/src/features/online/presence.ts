// The rooms that this page is in. A seat stays connected while its player is on another screen, so that they can be
// called back.
import { signal } from "@preact/signals";
import { host } from "../../protocol/host";
import { deviceSecret, forgetSeat, seatsUsedWithin, tokenFor } from "./memory";
import { RoomSession } from "./session";

const MOST_KEPT = 3;
const HOUR_MS = 3_600_000;

/** Latest first. */
export const presences = signal<readonly RoomSession[]>([]);

export function keep(session: RoomSession): void {
  const sessions = [session, ...presences.peek().filter((other) => other !== session)];
  for (const old of sessions.splice(MOST_KEPT)) old.close();
  presences.value = sessions;
}

export function drop(session: RoomSession): void {
  session.close();
  presences.value = presences.peek().filter((other) => other !== session);
}

/** Takes this browser's seat in the room, or else watches. */
export function enter(code: string): RoomSession {
  const present = presences.peek().find((session) => session.code === code);
  if (present && !present.failure.peek()) return present;
  if (present) drop(present);
  const token = tokenFor(code);
  const session = new RoomSession(
    token ? { type: "resume", token } : { type: "watch", code, device: deviceSecret() },
    code,
  );
  keep(session);
  return session;
}

/** After a reload, goes back to the seats that were just in use. A new tab leaves them be: a seat has few connections. */
export function returnToSeats(): void {
  const [load] = performance.getEntriesByType("navigation");
  if (load instanceof PerformanceNavigationTiming && load.type === "navigate") return;
  for (const { code } of seatsUsedWithin(HOUR_MS).slice(0, MOST_KEPT).reverse()) enter(code);
}

/** The codes of the rooms to offer a way back to. */
export const recentRooms = (): string[] => recentSeats().map(({ code }) => code);
const recentSeats = () => seatsUsedWithin(24 * HOUR_MS).slice(0, MOST_KEPT);

/** Forgets those that have closed, or whose seat has gone to someone else. */
export async function checkRecentRooms(): Promise<void> {
  const tokens = recentSeats().map(({ token }) => token);
  const reply = tokens.length > 0 && (await host.request({ type: "held", tokens }));
  if (!reply || reply.type === "error") return;
  for (const token of tokens.filter((_, i) => !reply.held[i])) forgetSeat(token);
}
