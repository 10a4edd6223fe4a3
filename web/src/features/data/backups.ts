// Saving a backup, and when to suggest the next.
import * as v from "valibot";
import { writeBackup } from "../../core/backup";
import { stored } from "../../core/storage";
import { saveText } from "../../ui/share";

const QUIET_MS = 14 * 24 * 60 * 60 * 1000;

/** When one was last saved, and when the reminder was last answered, in milliseconds since 1970. */
export const backups = stored<{ saved?: number; answered?: number }>("backups", {
  version: 1,
  fallback: {},
  deviceOnly: true,
  schema: v.object({ saved: v.optional(v.number()), answered: v.optional(v.number()) }),
});

/** By the player's own calendar. */
const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export function saveBackup(suffix = ""): void {
  saveText(`sosu-backup-${today()}${suffix}.json`, writeBackup(), "application/json");
  backups.set({ saved: Date.now(), answered: Date.now() });
}

export const quietReminder = (): void => backups.set({ ...backups.value, answered: Date.now() });

export const isReminderDue = (): boolean => Math.abs(Date.now() - (backups.value.answered ?? 0)) > QUIET_MS;
