// The player's own game, and the links that start one.
import { useLayoutEffect } from "preact/hooks";
import { type Address, href, navigate } from "../../core/router";
import { Icon } from "../../ui/Icon";
import { ReviewLink } from "../review/ReviewLink";
import { Tips } from "../tutorial/Tips";
import { currentSession, isCoached, resumeGame, startGame } from "./current";
import { readGameLink } from "./link";
import { OwnTable } from "./OwnTable";
import { t } from "./strings";

export function GameScreen() {
  useLayoutEffect(() => {
    resumeGame();
    if (!currentSession.peek()) navigate(href(""), { replace: true });
  }, []);
  const session = currentSession.value;
  const state = session?.state.value;
  return (
    session && (
      <OwnTable
        session={session}
        coach={isCoached.value && state && <Tips session={session} state={state} />}
        afterwards={
          <>
            <ReviewLink session={session} />
            <a class="button" href={href("setup")}>
              <Icon name="sliders" />
              {t().settings}
            </a>
          </>
        }
      />
    )
  );
}

export function GameLinkScreen({ params }: Address) {
  useLayoutEffect(() => startGame(readGameLink(params), { fromLink: true }), [params]);
  return null;
}
