// A lesson's table. The host plays it at no table, so a wrong move costs nothing and the player's game is left alone.
import { host } from "../../protocol/host";
import type { Action, Answer, View } from "../../protocol/messages";
import type { Lesson } from "./lessons";

export type Scene = Answer<"rehearse">;

/** For the look of the table only. */
const OPPONENT = "TTTJJ";

/** The query for the table after these moves. */
export const rehearsal = ({ hand, field, stock, reversed }: Lesson, actions: Action[]) => ({
  type: "rehearse" as const,
  start: { hands: [hand, OPPONENT], field, stock, reversed },
  actions,
});

export const judge = (play: string, { field, reversed }: View) =>
  host.request({ type: "judge", play, field: field ?? undefined, reversed });
