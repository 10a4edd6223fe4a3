// A backup file: saving one, and seeing what one holds before it is restored.
import { useState } from "preact/hooks";
import { type Backup, type BackupProblem, readBackup, restored } from "../../core/backup";
import { notify } from "../../core/notices";
import { decodeText } from "../../core/textFile";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { asOneEdit } from "../primes/edits";
import { backups, quietReminder, saveBackup } from "./backups";
import { Contents } from "./Contents";
import { hasWork } from "./kinds";
import { t, when } from "./strings";

/** Several times what a browser stores. */
const MOST_MEGABYTES = 20;

type Opened = Backup & { modified: number };

function Restore({ backup: { saved, modified, parts }, onClose }: { backup: Opened; onClose(): void }) {
  const [replace, setReplace] = useState(false);
  function restore() {
    if (replace && hasWork()) saveBackup("-replaced");
    asOneEdit(() => {
      for (const part of parts) part.entry.set(restored(part, replace));
    });
    quietReminder();
    onClose();
    notify(t().restored);
  }
  return (
    <Dialog title={t().load} onClose={onClose}>
      <p>{saved ? t().savedOn(when(saved)) : t().fileOf(when(modified))}</p>
      <Contents parts={parts} replace={replace} />
      <Switch label={t().replaceSwitch} help={t().replaceHelp(replace)} value={replace} onChange={setReplace} />
      <div class="data-actions">
        <button type="button" class="button" onClick={onClose}>
          {t().cancel}
        </button>
        <button type="button" class="button primary" onClick={restore}>
          {replace ? t().replace : t().restore}
        </button>
      </div>
    </Dialog>
  );
}

export function BackupPanel() {
  const [opened, setOpened] = useState<Opened | BackupProblem | "large">();
  async function open(file: File) {
    if (file.size > MOST_MEGABYTES * 1_000_000) return setOpened("large");
    const backup = readBackup((await file.arrayBuffer().then(decodeText, () => undefined)) ?? "");
    setOpened(typeof backup === "string" ? backup : { ...backup, modified: file.lastModified });
  }
  const { saved } = backups.value;
  return (
    <section class="panel">
      <h2>{t().backup}</h2>
      <p class="help">
        {t().backupHelp} {saved && t().lastBackup(when(saved))}
      </p>
      <div class="data-actions">
        <button type="button" class="button" onClick={() => saveBackup()}>
          {t().save}
        </button>
        <FileButton label={t().load} onFile={open} />
      </div>
      {typeof opened === "string" && (
        <p role="alert" class="error">
          {opened === "large" ? t().large(MOST_MEGABYTES) : t().refused[opened]}
        </p>
      )}
      {typeof opened === "object" && <Restore backup={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
