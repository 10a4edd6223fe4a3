// In the online hub: the way to a new event, and back to those in which this browser has a part.
import { useState } from "preact/hooks";
import { href } from "../../core/router";
import { Icon } from "../../ui/Icon";
import { t as onlineWords } from "../online/strings";
import { eventHref } from "./links";
import { keptEvents } from "./memory";
import { t } from "./strings";

const SHOWN_AT_FIRST = 3;

export function EventsPanel() {
  const [all, setAll] = useState(false);
  const events = keptEvents.value;
  return (
    <section class="panel">
      <h2>{t().events}</h2>
      {events.length > 0 && (
        <ul class="online-list">
          {events.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ code, title, over, organiser }) => (
            <li key={code}>
              <a class="listing" href={eventHref(code)}>
                <b>
                  <bdi>{title || `${t().event} ${code}`}</bdi>
                </b>
                {organiser && <span class="chip plain">{t().organiser}</span>}
                {over && <span class="chip plain">{t().finished}</span>}
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
      {!all && events.length > SHOWN_AT_FIRST && (
        <button type="button" class="button small" onClick={() => setAll(true)}>
          {onlineWords().showMore}
        </button>
      )}
      <a class="button" href={href("new-event")}>
        <Icon name="trophy" />
        {t().create}
      </a>
      <p class="help">{t().createHelp}</p>
    </section>
  );
}
