import { useState } from "preact/hooks";
import { type Backup, readBackup, writeBackup } from "../../core/backup";
import { notify } from "../../core/notices";
import { decodeText } from "../../core/textFile";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { saveText } from "../../ui/share";
import { t } from "./strings";
import "./study.css";

/** Several times what a browser stores. */
const MOST_BYTES = 20_000_000;

export function BackupPanel() {
  const [backup, setBackup] = useState<Backup>();
  const close = () => setBackup(undefined);
  async function open(file: File) {
    const bytes = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => undefined));
    setBackup(readBackup((bytes && decodeText(bytes)) || ""));
  }
  return (
    <section class="panel">
      <h2>{t().data}</h2>
      <p class="help">{t().dataHelp}</p>
      <div class="study-actions">
        <button
          type="button"
          class="button"
          onClick={() => saveText("sosu-backup.json", writeBackup(), "application/json")}
        >
          {t().save}
        </button>
        <FileButton label={t().load} onFile={open} />
      </div>
      {backup && "problem" in backup && (
        <p role="alert" class="error">
          {t().refused[backup.problem](backup.part ?? "")}
        </p>
      )}
      {backup && "restore" in backup && (
        <Dialog title={t().load} onClose={close}>
          <p>{t().confirm}</p>
          <div class="study-actions">
            <button type="button" class="button" onClick={close}>
              {t().cancel}
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => {
                backup.restore();
                close();
                notify(t().restored);
              }}
            >
              {t().replace}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
