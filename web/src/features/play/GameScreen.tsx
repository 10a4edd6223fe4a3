// The player's own game, and the links that start one.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Address, href, navigate } from "../../core/router";
import { leftToBots, type TableSession } from "../../table/session";
import { Icon } from "../../ui/Icon";
import { keepGame } from "../review/keepGame";
import { ReviewLink } from "../review/ReviewLink";
import { Tips } from "../tutorial/Tips";
import { currentSession, isCoached, offerGame, resumeGame, savedGame } from "./current";
import { readGameLink } from "./link";
import { OwnTable } from "./OwnTable";
import { t } from "./strings";

/** A place is kept as soon as it is settled, since the player may not stay for the end. */
function useHistory(session: TableSession | null): void {
  const state = session?.state.value;
  const stage = state && (state.view.end ? "over" : leftToBots(state) && "out");
  useEffect(() => {
    const kept = `${state?.game} ${stage}`;
    if (!session || !stage || savedGame.value?.kept === kept) return;
    void session.connection.request({ type: "record" }).then((reply) => {
      // The answer comes after the states that it covers, and a rematch may have been dealt meanwhile.
      const now = session.state.peek();
      if (reply.type === "error" || now?.game !== state.game) return;
      keepGame({ ...reply, ...now, seats: now.settings.seats, you: session.shared.peek() ? null : now.view.seat });
      const saved = savedGame.value;
      if (saved && saved.token === session.token.peek()) savedGame.set({ ...saved, kept });
    });
  }, [session, state?.game, stage]);
}

export function GameScreen() {
  useLayoutEffect(() => {
    resumeGame();
    if (!currentSession.peek()) navigate(href(""), { replace: true });
  }, []);
  const session = currentSession.value;
  const state = session?.state.value;
  useHistory(session);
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
  useLayoutEffect(() => offerGame(readGameLink(params), { fromLink: true }), [params]);
  return null;
}
