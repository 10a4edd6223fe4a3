// How the player last chose to look at a replay.
import { isRecord, oneOf, stored } from "../../core/storage";

export const HAND_MODES = ["all", "mover", "none"] as const;
export type HandMode = (typeof HAND_MODES)[number];

interface Choices {
  /** What the players are taken to know. */
  level?: string;
  hands?: HandMode;
}

export const choices = stored<Choices>("replay", {
  version: 1,
  fallback: {},
  read: (data) =>
    isRecord(data)
      ? { level: typeof data.level === "string" ? data.level : undefined, hands: oneOf(HAND_MODES, data.hands) }
      : undefined,
});

export const choose = (change: Choices) => choices.set({ ...choices.value, ...change });
