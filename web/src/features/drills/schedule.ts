// When each item is next asked, by FSRS (the Free Spaced Repetition Scheduler) with its default parameters.
import { type Card, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import * as v from "valibot";
import { stored } from "../../core/storage";
import type { Drill } from "../../protocol/messages";

const ROUND = 10;

const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const count = (least: number, most: number) => v.pipe(within(least, most), v.integer());
/** In seconds since 1970. */
const time = within(0, 1e11);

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
  schema: v.record(v.string(), Memory),
});

const scheduler = fsrs();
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

/** A round: what is due, then what is new, and only then what is not due yet. */
export function roundOf(drill: Drill, items: readonly string[]): string[] {
  const now = seconds(new Date());
  const dueAt = (item: string) => memoryOf(drill, item)?.[0] ?? now + 0.5;
  return [...items].sort((a, b) => dueAt(a) - dueAt(b)).slice(0, ROUND);
}

/** Among `items`, or all that the drill has ever asked. */
export function standing(drill: Drill, items?: readonly string[]): { seen: number; due: number } {
  const keys =
    items?.map((item) => `${drill}:${item}`) ??
    Object.keys(memories.value).filter((key) => key.startsWith(`${drill}:`));
  const dues = keys.flatMap((key) => memories.value[key]?.[0] ?? []);
  return { seen: dues.length, due: dues.filter((due) => due <= seconds(new Date())).length };
}
