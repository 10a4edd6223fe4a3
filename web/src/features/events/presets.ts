// The ready choices: each format as it is usually played.
import type { EventSetup } from "../../protocol/messages";

const PLAIN: EventSetup = {
  title: "",
  format: "round_robin",
  games: 4,
  wins: 1,
  late_wins: 0,
  late_from: 8,
  rounds: 0,
  blocks: 2,
  advance: 2,
  scoring: "matches",
  first: "alternate",
  duplicate: false,
  held_rounds: false,
  timed_draws: false,
  real_cards: false,
  commentary: false,
  settings: { rules: "official", clock: { turn: 60 } },
};

export const PRESETS: Record<EventSetup["format"], EventSetup> = {
  round_robin: PLAIN,
  knockout: {
    ...PLAIN,
    format: "knockout",
    games: 0,
    wins: 2,
    late_wins: 3,
    first: "loser",
    settings: { rules: "official", clock: { study: 60, turn: 60 } },
  },
  swiss: { ...PLAIN, format: "swiss", games: 2, rounds: 4, settings: { rules: "beginner", clock: { turn: 60 } } },
  blocks: { ...PLAIN, format: "blocks", games: 2, wins: 2 },
};
