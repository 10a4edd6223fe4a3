// The turn timer. It goes by the time of day, so that a reload or a locked screen loses nothing.
import type { Clock } from "./state";

export const timeLeft = ({ left, since }: Clock): number =>
  since === undefined ? left : Math.max(0, left - Math.max(0, Date.now() - since));

export const fullTurn = (seconds: number): Clock => ({ left: seconds * 1000 });

export const started = (clock: Clock): Clock => ({ left: timeLeft(clock), since: Date.now() });

export const paused = (clock: Clock): Clock => ({ left: timeLeft(clock) });

/** The cards are on the table, so the time that it takes to enter them is not the player's. */
export const held = (clock: Clock): Clock => (clock.since === undefined ? clock : { ...paused(clock), held: true });

export const released = (clock: Clock): Clock => (clock.held ? started(clock) : clock);
