// The strip above a live table: the way out, what everyone must know is on, the rules, and the menu.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { href } from "../core/router";
import { RulesGuide } from "../guide/RulesGuide";
import { RuleSummary } from "../setup/RuleSummary";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PreferenceButtons } from "../ui/PreferenceButtons";
import { Countdown } from "./Countdown";
import { type TableSession, type TableState, viewerOf } from "./session";
import { t } from "./strings";

interface Props {
  session: TableSession;
  state: TableState;
  children?: ComponentChildren;
}

export function HomeLink() {
  return (
    <a class="button quiet" href={href("")} title={t().home}>
      <Icon name="back" />
      <span class="wordmark" aria-hidden="true">
        Sosu
      </span>
      <span class="sr-only">{t().home}</span>
    </a>
  );
}

export function TableBar({ session, state, children }: Props) {
  const [open, setOpen] = useState<"rules" | "menu" | "resign" | null>(null);
  const close = () => setOpen(null);
  const { view, clock, settings } = state;
  // On a shared device, what one player opened is not the next one's.
  useLayoutEffect(close, [view.seat]);
  return (
    <div class="table-bar">
      <HomeLink />
      <div class="table-chips">
        {settings.assist && <span class="chip">{t().assistOn}</span>}
        {clock?.game !== undefined && !view.end && (
          <Countdown
            label={t().gameClock}
            ms={clock.game}
            since={state.receivedAt}
            running={clock.study === undefined && !clock.paused}
          />
        )}
        {children}
      </div>
      <button type="button" class="button quiet" aria-label={t().rules} onClick={() => setOpen("rules")}>
        <Icon name="book" />
        <span class="roomy">{t().rules}</span>
      </button>
      <button type="button" class="button quiet" aria-label={t().menu} onClick={() => setOpen("menu")}>
        <Icon name="menu" />
      </button>
      {open === "rules" && (
        <Dialog title={t().rules} onClose={close} wide>
          <RulesGuide />
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title={t().menu} onClose={close}>
          <div class="row">
            <PreferenceButtons />
            {!view.end && viewerOf(view)?.standing === "playing" && (
              <button type="button" class="button resign" onClick={() => setOpen("resign")}>
                <Icon name="flag" />
                {t().resign}
              </button>
            )}
          </div>
          <p class="help keyboard-help">{t().keys}</p>
          <h3>{t().tableRules}</h3>
          <RuleSummary values={view.rules} />
        </Dialog>
      )}
      {open === "resign" && (
        <Confirm
          title={t().resignTitle}
          yes={t().resign}
          no={t().keepPlaying}
          onYes={() => session.act({ type: "resign" })}
          onClose={close}
        />
      )}
    </div>
  );
}
