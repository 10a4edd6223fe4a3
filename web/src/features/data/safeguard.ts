// What the app does by itself, from the start, to keep the player's data.
import { effect } from "@preact/signals";
import { startCopy } from "./copy";
import { standing } from "./copyMerge";
import { hasSomethingToLose, hasWork } from "./kinds";

const MOST_WAIT_MS = 3000;

function askToPersist(): void {
  let asked = false;
  effect(() => {
    // Firefox puts the question to the player, so it waits until there is a reason.
    if (asked || !hasWork()) return;
    asked = true;
    navigator.storage?.persist().catch(() => {});
  });
}

/** Resolves when the first screen can be drawn. Empty storage waits for its copy, so that a link to a game finds it. */
export async function safeguard(): Promise<void> {
  if (SOSU_OFFLINE) return askToPersist();
  const empty = !standing.value.last && !hasSomethingToLose();
  const started = startCopy();
  if (empty) await Promise.race([started, new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS))]);
}
