import { strings } from "../../core/i18n";

export const t = strings(
  {
    title: "Study",
    blurb: "Puzzles, drills and your own list of primes.",
    waiting: "One moment…",
    retry: "Try again",
  },
  {
    title: "練習",
    blurb: "詰め素数大富豪、ドリル、自分の素数リスト。",
    waiting: "少しお待ちください…",
    retry: "もう一度",
  },
);
