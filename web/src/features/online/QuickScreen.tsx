// Waiting for a quick match. Leaving the screen ends the wait.
import { useLayoutEffect } from "preact/hooks";
import { CardRow } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import { href } from "../../core/router";
import { ConnectionNotice } from "./ConnectionNotice";
import { useNewRoom } from "./entering";
import { playerName } from "./memory";
import { t } from "./strings";
import { roomErrorText } from "./wording";

export function QuickScreen() {
  const [session, open] = useNewRoom();
  const search = () => open({ type: "quick", name: playerName.value, search: Math.floor(Math.random() * 2 ** 48) });
  useLayoutEffect(search, []);
  const failure = session?.failure.value;
  return (
    <div class="page">
      <section class="felt quick">
        <div class="quick-cards" aria-hidden="true">
          <CardRow faces={facesOf("???")} />
        </div>
        <h1 aria-live="polite">{failure ? roomErrorText(failure) : t().searching}</h1>
        <p>{t().quickHelp}</p>
        {failure && (
          <button type="button" class="button primary" onClick={search}>
            {t().retry}
          </button>
        )}
        <a class="button" href={href("online")}>
          {t().cancel}
        </a>
      </section>
      {session && <ConnectionNotice session={session} />}
    </div>
  );
}
