// The games of the file that was opened last, and what they show of each player.
import { signal } from "@preact/signals";
import { host } from "../../protocol/host";
import type { FoundGame, HostError, PlayerStats } from "../../protocol/messages";
import type { Analysis } from "./analysis";

/** They go in every request for a review. */
const MOST_PLAYED_SENT = 1500;

export interface OpenedFile {
  /** Those that are valid. */
  records: string[];
  /** Unset while they are being counted. */
  players?: PlayerStats[] | HostError;
}

export const openedFile = signal<OpenedFile | undefined>(undefined);

export async function countPlayers(games: readonly FoundGame[]): Promise<void> {
  const file: OpenedFile = { records: games.flatMap(({ record, error }) => (record && !error ? record : [])) };
  openedFile.value = file.records.length > 1 ? file : undefined;
  if (!openedFile.value) return;
  const reply = await host.request({ type: "record_stats", text: file.records.join("\n") });
  if (openedFile.value === file)
    openedFile.value = { ...file, players: reply.type === "error" ? reply : reply.players };
}

/** What this seat's player has laid in the file's other games, as a list. */
export function playedElsewhere({ record, positions }: Analysis, seat: number): string | undefined {
  const { records = [], players } = openedFile.value ?? {};
  const player = Array.isArray(players) && players.find(({ name }) => name === positions.names[seat]);
  if (!player || player.seat_label || !records.includes(record)) return undefined;
  const here = positions.turns
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === "played" && event.seat === seat ? [event.play.value] : []));
  return player.numbers
    .filter(({ value, games }) => games > 1 || !here.includes(value))
    .slice(0, MOST_PLAYED_SENT)
    .map(({ text }) => text)
    .join("\n");
}
