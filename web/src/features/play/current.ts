// The player's own game: the settings last chosen, and the table that a reload goes back to.
import { effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { href, navigate } from "../../core/router";
import { stored } from "../../core/storage";
import { host } from "../../protocol/host";
import type { Fields } from "../../protocol/messages";
import { FIRST_SETUP, Setup } from "../../setup/setup";
import { leftToBots, TableSession } from "../../table/session";

export const setup = stored("setup", { version: 1, fallback: FIRST_SETUP, schema: Setup });

export const savedGame = stored("game", {
  version: 1,
  fallback: null,
  deviceOnly: true,
  schema: v.nullable(
    v.object({
      token: v.string(),
      over: v.boolean(),
      coached: v.optional(v.boolean(), false),
      /** The game and its stage that were last put in the history. */
      kept: v.optional(v.string()),
    }),
  ),
});

export const currentSession = signal<TableSession | null>(null);
/** The current game is the tutorial's, with tips. */
export const isCoached = signal(false);

export type NewGame = Omit<Fields<"create">, "version" | "room">;

/** A new game that waits for the player to give up the unfinished one. */
export const waitingGame = signal<(() => void) | null>(null);

/**
 * Deals a game, or sets up a position, and goes to it. It becomes the game that a reload keeps, so this asks first if
 * that would end an unfinished game.
 */
export function offerGame(game: NewGame, { fromLink = false, coached = false } = {}): void {
  const start = (replace: boolean) => {
    currentSession.value = new TableSession(host, { type: "create", ...game }, savedGame.value?.token);
    isCoached.value = coached;
    navigate(href("game"), { replace });
  };
  if (!savedGame.value || savedGame.value.over) start(fromLink);
  else {
    if (fromLink) navigate(href(""), { replace: true });
    waitingGame.value = () => start(false);
  }
}

/** Goes back to the saved game, which another tab may have begun, unless this page is at it or is dealing one. */
export function resumeGame(): void {
  const token = savedGame.value?.token;
  const session = currentSession.peek();
  const other = session?.dealt && session.token.peek() !== token;
  if (token && (!session || session.failure.peek() || other)) {
    isCoached.value = !!savedGame.value?.coached;
    currentSession.value = new TableSession(host, { type: "resume", token });
  }
}

effect(() => {
  const session = currentSession.value;
  const token = session?.token.value;
  const state = session?.state.value;
  const over = !!state && (!!state.view.end || leftToBots(state));
  const lost = session?.failure.value?.code === "unknown_table";
  untracked(() => {
    if (lost) {
      if (savedGame.value?.token === token) savedGame.set(null);
    } else if (token && state && (savedGame.value?.token !== token || savedGame.value.over !== over))
      savedGame.set({ token, over, coached: isCoached.value });
  });
});
