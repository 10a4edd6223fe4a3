// Installs the service worker, and offers each new version of the site once all of it has arrived.
import { useEffect, useState } from "preact/hooks";
import { strings } from "../core/i18n";
import { CloseButton } from "../ui/CloseButton";

const t = strings(
  { ready: "A new version is ready. Your game will be kept.", update: "Update" },
  { ready: "新しいバージョンがあります。対戦は続きから遊べます。", update: "更新する" },
);

async function watchForUpdates(offer: (waiting: ServiceWorker) => void): Promise<void> {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  // The first takeover is this very version. Any later one has other files, even if another tab asked for it.
  serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const registration = await serviceWorker.register("service-worker.js");
  const check = () => registration.waiting && registration.active && offer(registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

export function Updates() {
  const [waiting, setWaiting] = useState<ServiceWorker | null>(null);
  const [declined, setDeclined] = useState<ServiceWorker | null>(null);
  useEffect(() => {
    // Over plain HTTP, or with storage blocked, there is no service worker. The app then needs the network to start.
    watchForUpdates(setWaiting).catch(() => {});
  }, []);
  if (!waiting || waiting === declined) return null;
  return (
    <p>
      {t().ready}
      <button type="button" class="button" onClick={() => waiting.postMessage("take over")}>
        {t().update}
      </button>
      <CloseButton onClick={() => setDeclined(waiting)} />
    </p>
  );
}
