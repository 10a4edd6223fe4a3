// How long a match is: to a number of wins, or a fixed number of games.
import type { RoomOptions } from "../../protocol/messages";
import { Select } from "../../ui/controls";
import { t } from "./strings";
import { matchText } from "./wording";

type Length = Pick<RoomOptions, "wins" | "games">;

export const WIN_COUNTS = [1, 2, 3, 4, 5, 7, 10];
export const GAME_COUNTS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20];

const LENGTHS = [
  { wins: 1, games: 1 },
  ...WIN_COUNTS.slice(1).map((wins) => ({ wins, games: 0 })),
  ...GAME_COUNTS.slice(1).map((games) => ({ wins: 1, games })),
];

const keyOf = ({ wins, games = 0 }: Length) => (games > 1 ? `${games} games` : `${games || wins}`);

export function MatchLength({ value, onChange }: { value: Length; onChange(length: Required<Length>): void }) {
  return (
    <Select
      label={t().length}
      value={keyOf(value)}
      choices={LENGTHS.map((length) => [keyOf(length), matchText(length)] as const)}
      onChange={(key) => {
        const chosen = LENGTHS.find((length) => keyOf(length) === key);
        if (chosen) onChange(chosen);
      }}
    />
  );
}
