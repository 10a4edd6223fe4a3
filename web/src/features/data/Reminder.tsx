// What the start screen says of the player's data: a quiet link, and one line while the data is at risk.
import type { ComponentChildren } from "preact";
import { href } from "../../core/router";
import { Icon } from "../../ui/Icon";
import { isReminderDue, quietReminder, saveBackup } from "./backups";
import { copyProblem, copyState } from "./copy";
import { hasSomethingToLose, hasWork } from "./kinds";
import { inIphoneBrowser, onHomeScreen } from "./platform";
import { t } from "./strings";
import "./data.css";

export function DataLink() {
  return (
    <a class="button quiet data-link" href={href("data")}>
      <Icon name="save" />
      {t().title}
    </a>
  );
}

function Line({ text, lasting, children }: { text: string; lasting?: boolean; children: ComponentChildren }) {
  return (
    <div class="data-reminder">
      <p>{text}</p>
      {children}
      {!lasting && (
        <button type="button" class="button quiet" aria-label={t().later} onClick={quietReminder}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

const More = ({ label }: { label: string }) => (
  <a class="button small" href={href("data")}>
    {label}
  </a>
);

export function Reminder() {
  if (!SOSU_OFFLINE && copyProblem.value && hasSomethingToLose()) {
    return (
      <Line text={t().notCopied} lasting>
        <More label={t().details} />
      </Line>
    );
  }
  if (!isReminderDue()) return null;
  if (!hasWork()) {
    return onHomeScreen ? (
      <Line text={t().arrived}>
        <More label={t().bringShort} />
      </Line>
    ) : null;
  }
  if (!SOSU_OFFLINE && copyState.value !== "erased") return null;
  return SOSU_OFFLINE && inIphoneBrowser ? (
    <Line text={t().safariForgets}>
      <More label={t().protect} />
    </Line>
  ) : (
    <Line text={t().onlyHere}>
      <button type="button" class="button small" onClick={() => saveBackup()}>
        {t().saveShort}
      </button>
    </Line>
  );
}
