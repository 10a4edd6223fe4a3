// Which lessons the player has passed.
import * as v from "valibot";
import { byKey, byParts } from "../../core/items";
import { soundItems, stored } from "../../core/storage";
import { LESSONS, type Lesson } from "./lessons";

const progress = stored<{ passed: string[] }>("tutorial", {
  version: 1,
  fallback: { passed: [] },
  schema: v.object({ passed: soundItems(v.string()) }),
  shape: byParts({ passed: byKey<string>(String) }),
});

export const isPassed = ({ id }: Lesson): boolean => progress.value.passed.includes(id);

export const passedCount = (): number => LESSONS.filter(isPassed).length;

export function markPassed(lesson: Lesson): void {
  if (!isPassed(lesson)) progress.set({ passed: [...progress.value.passed, lesson.id] });
}
