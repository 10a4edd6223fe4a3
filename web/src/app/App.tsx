// The frame around every screen: the header, the current route, and messages that concern the whole app.
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { notice } from "../core/notices";
import { address, href } from "../core/router";
import { storageTrouble } from "../core/storage";
import { GiveUpDialog } from "../features/play/GiveUpDialog";
import { Updates } from "../offline/Updates";
import { host } from "../protocol/host";
import { CloseButton } from "../ui/CloseButton";
import { Icon } from "../ui/Icon";
import { PreferenceButtons } from "../ui/PreferenceButtons";
import { guardTaps } from "../ui/tapGuard";
import { Home } from "./Home";
import { routes } from "./routes";
import { t } from "./strings";
import "./app.css";

guardTaps();

function DeadEnd({ message }: { message: string }) {
  return (
    <div class="page">
      <h1>{message}</h1>
      <a href={href("")}>{t().home}</a>
    </div>
  );
}

function Guard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(reportError);
  return error ? <DeadEnd message={t().broken} /> : children;
}

/** What lasts takes room of its own above the screen, so that it hides nothing. */
function Messages() {
  const [dismissed, setDismissed] = useState(false);
  const trouble = storageTrouble.value;
  return (
    <div class="messages" aria-live="polite">
      {host.status.value === "down" && <p>{t().reconnecting}</p>}
      {trouble && !dismissed && (
        <p>
          {t().storage[trouble]}
          <CloseButton onClick={() => setDismissed(true)} />
        </p>
      )}
      {SOSU_OFFLINE && <Updates />}
      {routes.map(({ path, Notice }) => Notice && <Notice key={path} />)}
    </div>
  );
}

export function App() {
  const here = address.value;
  const route = routes.find(({ path }) => path === here.path);
  const main = useRef<HTMLElement>(null);
  const title = route ? `${route.title()} · ${t().name}` : t().name;
  useEffect(() => {
    document.title = title;
  }, [title]);
  // A new screen starts at its top, for the eye and for a screen reader alike.
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [here.path, here.rest]);

  return (
    <>
      <Messages />
      {!route?.bare && (
        <header class="app-header">
          <a class="button quiet" href={href("")} title={t().home}>
            {here.path && <Icon name="back" />}
            <img src="icon.svg" alt="" width="30" height="30" />
            <span class="wordmark">Sosu</span>
          </a>
          <PreferenceButtons />
        </header>
      )}
      <main ref={main} tabIndex={-1}>
        <Guard key={here.path}>
          {route ? <route.Screen {...here} /> : here.path ? <DeadEnd message={t().notFound} /> : <Home />}
        </Guard>
        <GiveUpDialog />
        <div class="toast" aria-live="polite">
          {notice.value && <p>{notice.value}</p>}
        </div>
      </main>
    </>
  );
}
