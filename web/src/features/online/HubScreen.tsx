// Every way to play with others: back to a seat, a new room, a quick match, a code, an event, or the public lobby.
import { href } from "../../core/router";
import { Icon } from "../../ui/Icon";
import { EventsPanel } from "../events/EventsPanel";
import { CodeForm, NameField } from "./fields";
import { Lobby, useLobby } from "./Lobby";
import { roomHref } from "./links";
import { recentRooms } from "./presence";
import { t } from "./strings";

export function HubScreen() {
  const lobby = useLobby();
  return (
    <div class="page">
      <h1>{t().title}</h1>
      {recentRooms().map((code) => (
        <a key={code} class="button" href={roomHref(code)}>
          {t().backTo(code)}
          <Icon name="next" />
        </a>
      ))}
      <section class="felt online-ways">
        <NameField />
        <div>
          <a class="button primary" href={href("new-room")}>
            <Icon name="people" />
            {t().create}
          </a>
          <p>{t().createHelp}</p>
        </div>
        <div>
          <a class="button" href={href("quick")}>
            {t().quick}
            {!!lobby?.waiting && <span class="chip">{t().quickWaiting}</span>}
          </a>
          <p>{t().quickHelp}</p>
        </div>
      </section>
      <section class="panel">
        <CodeForm />
      </section>
      <EventsPanel />
      <Lobby rooms={lobby?.rooms} />
    </div>
  );
}
