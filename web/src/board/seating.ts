// Who sits where, as the board needs it: a name and a face for each seat.
import { lookUp, strings } from "../core/i18n";
import type { SeatSettings } from "../protocol/messages";

export interface Sitter {
  name: string;
  /** The level, for a computer player. */
  bot?: string;
}

const t = strings(
  {
    you: "You",
    player: (n: number) => `Player ${n}`,
    levels: { weak: "Weak", normal: "Normal", strong: "Strong", master: "Master", oracle: "Oracle" },
  },
  {
    you: "あなた",
    player: (n) => `${n}P`,
    levels: { weak: "よわい", normal: "ふつう", strong: "つよい", master: "達人", oracle: "神" },
  },
);

export const levelName = (bot: string): string => lookUp(t().levels, bot) ?? bot;

/** Nothing if no level has this name: a stored game may outlive its bot. */
export const asLevel = (name?: string): string | undefined => (lookUp(t().levels, name) ? name : undefined);

/** The `viewer`, if there is one, is "You". */
export function seating(seats: readonly SeatSettings[], viewer?: number | null): Sitter[] {
  const bots = seats.filter((seat) => seat.kind === "bot").length;
  let botsSeen = 0;
  return seats.map(({ kind, name, bot }, seat) => {
    if (kind === "bot") return { name: name || (bots > 1 ? `CPU ${++botsSeen}` : "CPU"), bot };
    return { name: seat === viewer ? t().you : name || t().player(seat + 1) };
  });
}

export const nameAt = (sitters: readonly Sitter[], seat: number): string => sitters[seat]?.name ?? t().player(seat + 1);
