// The latest changes to a list, kept in storage so that each can be taken back where it was made, also after a reload.
import * as v from "valibot";
import { soundItems, stored } from "./storage";

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** For each place, so that many small changes do not push out one large one. */
const MOST_STEPS = 30;
/** Besides each place's latest step, which is kept whatever its size. */
const MOST_CHARACTERS = 500_000;

export interface Step<Item> {
  /** Where on the screen it was made. */
  place: string;
  at: number;
  /** The keys of what it put in. */
  added: string[];
  /** What it took out or replaced. */
  removed: Item[];
}

export function undoLog<Item>(name: string, item: v.GenericSchema<unknown, Item>) {
  const log = stored<Step<Item>[]>(name, {
    version: 1,
    fallback: [],
    deviceOnly: true,
    schema: soundItems(
      v.object({ place: v.string(), at: v.number(), added: v.array(v.string()), removed: soundItems(item) }),
    ),
  });
  const recent = () => log.value.filter(({ at }) => Date.now() - at < KEPT_MS);
  return {
    /** Latest first. */
    at: (place: string): Step<Item>[] => recent().filter((step) => step.place === place),
    note(step: Omit<Step<Item>, "at">): void {
      const counts = new Map([[step.place, 1]]);
      let room = MOST_CHARACTERS;
      const older = recent().filter((old) => {
        const count = (counts.get(old.place) ?? 0) + 1;
        counts.set(old.place, count);
        if (count > 1) room -= JSON.stringify(old).length;
        return count === 1 || (count <= MOST_STEPS && room >= 0);
      });
      log.set([{ ...step, at: Date.now() }, ...older]);
    },
    forget: (...steps: Step<Item>[]): void => log.set(log.value.filter((step) => !steps.includes(step))),
  };
}
