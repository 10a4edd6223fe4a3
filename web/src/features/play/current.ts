// The player's own game: the settings last chosen, and the table that a reload goes back to.
import { effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { href, navigate } from "../../core/router";
import { stored } from "../../core/storage";
import { host } from "../../protocol/host";
import type { Fields } from "../../protocol/messages";
import { FIRST_SETUP, Setup } from "../../setup/setup";
import { TableSession } from "../../table/session";

export const setup = stored("setup", { version: 1, fallback: FIRST_SETUP, schema: Setup });

export const savedGame = stored("game", {
  version: 1,
  fallback: null,
  deviceOnly: true,
  schema: v.nullable(v.object({ token: v.string(), over: v.boolean(), coached: v.optional(v.boolean(), false) })),
});

export const currentSession = signal<TableSession | null>(null);
/** The current game is the tutorial's, with tips. */
export const isCoached = signal(false);

export type NewGame = Omit<Fields<"create">, "version" | "room">;

/** Deals a game, or sets up a position, and goes to it. It becomes the game that a reload keeps. */
export function startGame(game: NewGame, { fromLink = false, coached = false } = {}): void {
  // A link often opens in a new tab, while the saved game is still being played in another.
  const old = currentSession.peek()?.token.peek() ?? (fromLink ? undefined : savedGame.value?.token);
  currentSession.value = new TableSession(host, { type: "create", ...game }, old);
  isCoached.value = coached;
  navigate(href("game"), { replace: fromLink });
}

/** A new game that waits for the player to give up the unfinished one. */
export const waitingGame = signal<(() => void) | null>(null);

/** As startGame(), but asks first if that would end an unfinished game. */
export function offerGame(game: NewGame, { coached = false } = {}): void {
  const start = () => startGame(game, { coached });
  if (savedGame.value && !savedGame.value.over) waitingGame.value = start;
  else start();
}

/** Goes back to the saved game, which another tab may have begun, unless this page is at it or is dealing one. */
export function resumeGame(): void {
  const token = savedGame.value?.token;
  const session = currentSession.peek();
  const other = session?.state.peek() && session.token.peek() !== token;
  if (token && (!session || session.failure.peek() || other)) {
    isCoached.value = !!savedGame.value?.coached;
    currentSession.value = new TableSession(host, { type: "resume", token });
  }
}

effect(() => {
  const session = currentSession.value;
  const token = session?.token.value;
  const state = session?.state.value;
  const over = !!state?.view.end;
  const lost = session?.failure.value?.code === "unknown_table";
  untracked(() => {
    if (lost) {
      if (savedGame.value?.token === token) savedGame.set(null);
    } else if (token && state && (savedGame.value?.token !== token || savedGame.value.over !== over))
      savedGame.set({ token, over, coached: isCoached.value });
  });
});
