// Which lessons the player has passed.
import { isRecord, stored } from "../../core/storage";
import { LESSONS, type Lesson } from "./lessons";

const progress = stored<{ passed: string[] }>("tutorial", {
  version: 1,
  fallback: { passed: [] },
  read: (data) =>
    isRecord(data) && Array.isArray(data.passed)
      ? { passed: data.passed.filter((id) => typeof id === "string") }
      : undefined,
});

export const isPassed = ({ id }: Lesson): boolean => progress.value.passed.includes(id);

export const passedCount = (): number => LESSONS.filter(isPassed).length;

export function markPassed(lesson: Lesson): void {
  if (!isPassed(lesson)) progress.set({ passed: [...progress.value.passed, lesson.id] });
}
