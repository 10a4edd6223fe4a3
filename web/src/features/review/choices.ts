// How the player last chose to look at a replay.
import * as v from "valibot";
import { stored } from "../../core/storage";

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
  schema: v.object({ level: v.optional(v.string()), hands: v.optional(v.picklist(HAND_MODES)) }),
});

export const choose = (change: Choices) => choices.set({ ...choices.value, ...change });
