// When each item is next asked, by FSRS (the Free Spaced Repetition Scheduler) with its default weights.
import { type Card, createEmptyCard, fsrs, Rating, State } from "ts-fsrs";
import * as v from "valibot";
import { byName } from "../../core/items";
import { soundRecord, stored } from "../../core/storage";
import type { Drill } from "../../protocol/messages";

const ROUND = 10;

const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const count = (least: number, most: number) => v.pipe(within(least, most), v.integer());
/** In seconds since 1970. */
const LATEST = 1e11;
const time = within(0, LATEST);

/** An FSRS card, kept short since there may be thousands: due, last, stability, difficulty, state, step, reps, lapses. */
const Memory = v.strictTuple([
  time,
  time,
  within(0.001, 36_500),
  within(1, 10),
  count(1, 3),
  count(0, 9),
  count(1, 1e9),
  count(0, 1e9),
]);
type Memory = v.InferOutput<typeof Memory>;

/** By "DRILL:ITEM". */
const memories = stored<Record<string, Memory>>("drills", {
  version: 1,
  fallback: {},
  schema: soundRecord(Memory),
  shape: byName(([, , , , , , reps]) => reps),
});

// ts-fsrs 5.2 skips a step once learning has begun. With its default of two, one right answer would send a miss away for a day.
const scheduler = fsrs({ learning_steps: ["1m", "10m", "10m"] });
const seconds = (date: Date) => Math.floor(date.getTime() / 1000);
const memoryOf = (drill: Drill, item: string) => memories.value[`${drill}:${item}`];

function cardOf([due, last, stability, difficulty, state, learning_steps, reps, lapses]: Memory): Card {
  const times = { due: new Date(due * 1000), last_review: new Date(last * 1000) };
  return { ...createEmptyCard(), ...times, stability, difficulty, state, learning_steps, reps, lapses };
}

export function noteAnswer(drill: Drill, item: string, right: boolean): void {
  const before = memoryOf(drill, item);
  // FSRS refuses a review before the last one, which a clock set back would give.
  const now = new Date(Math.max(Date.now(), (before?.[1] ?? 0) * 1000));
  const { card } = scheduler.next(
    before ? cardOf(before) : createEmptyCard(now),
    now,
    right ? Rating.Good : Rating.Again,
  );
  const [stability = 0, difficulty = 0] = [card.stability, card.difficulty].map((n) => Number(n.toFixed(4)));
  const after: Memory = [
    seconds(card.due),
    seconds(now),
    stability,
    difficulty,
    card.state,
    card.learning_steps,
    card.reps,
    card.lapses,
  ];
  memories.set({ ...memories.value, [`${drill}:${item}`]: after });
}

/** FSRS goes back to the first step of learning on a wrong answer, and leaves it on a right one. */
const wasMissed = ([, , , , state, step]: Memory) => state !== State.Review && step === 0;

/** A round: what was missed, what is due, what is new, and only then what is not due yet. */
export function roundOf(drill: Drill, items: readonly string[]): string[] {
  const now = seconds(new Date());
  const turnOf = (item: string) => {
    const memory = memoryOf(drill, item);
    return memory ? memory[0] - (wasMissed(memory) ? LATEST : 0) : now + 0.5;
  };
  return [...items].sort((a, b) => turnOf(a) - turnOf(b)).slice(0, ROUND);
}

/** Among `items`, or all that the drill has ever asked. */
export function standing(drill: Drill, items?: readonly string[]): { seen: number; due: number } {
  const keys =
    items?.map((item) => `${drill}:${item}`) ??
    Object.keys(memories.value).filter((key) => key.startsWith(`${drill}:`));
  const seen = keys.map((key) => memories.value[key]).filter((memory) => memory !== undefined);
  const now = seconds(new Date());
  return { seen: seen.length, due: seen.filter((memory) => wasMissed(memory) || memory[0] <= now).length };
}
