// A place at the table of an event's match, for as long as a screen shows it.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { notify } from "../../core/notices";
import { navigate } from "../../core/router";
import type { Opening } from "../../table/session";
import { RoomSession } from "../online/session";
import { eventHref } from "./links";
import type { InEvent } from "./session";
import { eventErrorText } from "./wording";

/** With a player's token it is their seat. Once there is no such table, it goes back to the event and says why. */
export function useFixture({ session, event: { code } }: InEvent, match: number, token?: string): RoomSession {
  const table = useMemo(() => {
    const opening: Opening = token ? { type: "event_sit", token, match } : { type: "event_watch", code, match };
    return new RoomSession(opening);
  }, [code, match, token]);
  useLayoutEffect(() => () => table.close(), [table]);
  const failure = table.failure.value;
  useLayoutEffect(() => {
    if (!failure) return;
    notify(eventErrorText(failure));
    if (token) void session.follow();
    navigate(eventHref(code), { replace: true });
  }, [failure]);
  return table;
}
