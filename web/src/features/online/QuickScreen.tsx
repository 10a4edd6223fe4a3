// Waiting for a quick match. Leaving the screen ends the wait, and Back does not begin it again.
import { useLayoutEffect } from "preact/hooks";
import { CardRow } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import { href, navigate } from "../../core/router";
import { useWakeLock } from "../../ui/useWakeLock";
import { useNewRoom } from "./entering";
import { deviceSecret, playerName } from "./memory";
import { t } from "./strings";
import { roomErrorText } from "./wording";

export function QuickScreen() {
  const [session, open] = useNewRoom();
  const search = () => open({ type: "quick", name: playerName.value, device: deviceSecret() });
  useLayoutEffect(search, []);
  useWakeLock();
  const offline = session?.connection.status.value === "down" ? { type: "error" as const, code: "offline" } : undefined;
  const failure = session?.failure.value;
  const trouble = failure ?? offline;
  return (
    <div class="page">
      <section class="felt quick">
        <div class="quick-cards" aria-hidden="true">
          <CardRow faces={facesOf("???")} />
        </div>
        <h1 aria-live="polite">
          {failure?.code === "replaced" ? t().searchingElsewhere : trouble ? roomErrorText(trouble) : t().searching}
        </h1>
        <p>{t().quickHelp}</p>
        {failure && (
          <button type="button" class="button primary" onClick={search}>
            {t().retry}
          </button>
        )}
        <button type="button" class="button" onClick={() => navigate(href("online"), { replace: true })}>
          {t().cancel}
        </button>
      </section>
    </div>
  );
}
