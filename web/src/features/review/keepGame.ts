// From a game as a table shows it to an entry in the history.
import type { GameEvent, SeatSettings, View } from "../../protocol/messages";
import { forgetGame, noteMissedWin, pastGames, rememberGame } from "./history";

/** Seats are the table's. */
export interface PlayedGame {
  record: string;
  /** The seat that the record lists first. */
  first: number;
  seats: SeatSettings[];
  /** Null where several people shared the device. */
  you: number | null;
  view: View;
  events: GameEvent[];
}

export const seatInRecord = ({ first, seats }: Pick<PlayedGame, "first" | "seats">, seat: number): number =>
  (seat - first + seats.length) % seats.length;

/** Before the end, the places of those who are out are already settled, and the rest lie between. */
function rankingSoFar({ view, events }: PlayedGame): number[] {
  const seatsThat = (type: "went_out" | "left") => events.flatMap((event) => (event.type === type ? [event.seat] : []));
  const playing = view.players.flatMap(({ standing }, seat) => (standing === "playing" ? [seat] : []));
  return view.end?.ranking ?? [...seatsThat("went_out"), ...playing, ...seatsThat("left").reverse()];
}

/** It takes the place of the same game as it stood earlier. */
export function keepGame(game: PlayedGame): void {
  const { record, first, seats, you } = game;
  // An earlier record may stop in the middle of a line, after a draw.
  const earlier = pastGames.value.find((past) => past.record !== record && record.startsWith(past.record.trimEnd()));
  if (earlier) forgetGame(earlier.record);
  rememberGame({
    record,
    first,
    seats: [...seats.slice(first), ...seats.slice(0, first)],
    you: you === null ? undefined : seatInRecord(game, you),
    ranking: rankingSoFar(game).map((seat) => seatInRecord(game, seat)),
  });
  for (const win of earlier?.missed ?? []) noteMissedWin(record, seatInRecord(game, you ?? first), win);
}
