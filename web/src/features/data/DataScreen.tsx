// #/data: where the player's data is kept, and how to keep it safe or move it.
import { useEffect, useState } from "preact/hooks";
import { discardSetAside, setAside, storageTrouble, storedEntries } from "../../core/storage";
import { Confirm } from "../../ui/Confirm";
import { saveText } from "../../ui/share";
import { BackupPanel } from "./BackupPanel";
import { saveBackup } from "./backups";
import { nameOf } from "./Contents";
import { CodePanel, CopyPanel } from "./CopyPanel";
import { syncCopy } from "./copy";
import { hasWork } from "./kinds";
import { inIphoneBrowser, onHomeScreen } from "./platform";
import { t } from "./strings";

function InstallPanel() {
  const [save, add, restore] = t().installSteps;
  return (
    <section class="panel">
      <h2>{t().install}</h2>
      <p class="help">{t().installHelp}</p>
      <ol class="data-steps">
        <li>
          {save}
          <button type="button" class="button primary" onClick={() => saveBackup()}>
            {t().saveFirst}
          </button>
        </li>
        <li>{add}</li>
        <li>{restore}</li>
      </ol>
    </section>
  );
}

function DamagePanel() {
  const [asking, setAsking] = useState(false);
  // As in a backup, no token goes into a file.
  const found = setAside().filter(({ name }) => !storedEntries.get(name)?.format.deviceOnly);
  if (found.length === 0) return null;
  const save = () => saveText("sosu-damaged.txt", found.map(({ key, text }) => `${key}\n${text}\n`).join("\n"));
  function discard() {
    discardSetAside();
    storageTrouble.value = null;
  }
  return (
    <section class="panel">
      <h2>{t().damage}</h2>
      <p class="help">{t().damageHelp([...new Set(found.map(({ name }) => nameOf(name)))])}</p>
      <div class="data-actions">
        <button type="button" class="button" onClick={save}>
          {t().saveDamaged}
        </button>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {t().discard}
        </button>
      </div>
      {asking && (
        <Confirm
          title={t().discardTitle}
          yes={t().discard}
          no={t().cancel}
          onYes={discard}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

export function DataScreen() {
  useEffect(() => void (SOSU_OFFLINE || syncCopy()), []);
  return (
    <div class="page">
      <h1>{t().title}</h1>
      <p>{t().intro}</p>
      <DamagePanel />
      {SOSU_OFFLINE && inIphoneBrowser && <InstallPanel />}
      {SOSU_OFFLINE && onHomeScreen && !hasWork() && <p>{t().arrivedHelp}</p>}
      {!SOSU_OFFLINE && <CopyPanel />}
      {!SOSU_OFFLINE && <CodePanel />}
      <BackupPanel />
    </div>
  );
}
