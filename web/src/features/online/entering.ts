// The ways into a room from a screen.
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../../core/notices";
import { navigate } from "../../core/router";
import type { Opening } from "../../table/session";
import { roomHref } from "./links";
import { drop, enter, keep } from "./presence";
import { RoomSession } from "./session";
import { t } from "./strings";

/** For `create` and `quick`, where the host picks the code: goes to the room once there is one. */
export function useNewRoom(): [RoomSession | undefined, (opening: Opening) => void] {
  const [session, setSession] = useState<RoomSession>();
  const code = session?.room.value?.code;
  useLayoutEffect(() => () => void (session?.room.peek() || session?.close()), [session]);
  useLayoutEffect(() => {
    if (!session || !code) return;
    keep(session);
    navigate(roomHref(code), { replace: true });
  }, [code]);
  return [session, (opening) => setSession(new RoomSession(opening))];
}

/** Also gives the way to try again. */
export function useRoom(code: string): [RoomSession, () => void] {
  const [session, setSession] = useState(() => enter(code));
  const retry = () => setSession(enter(code));
  useLayoutEffect(() => () => void (session.holdsSeat || drop(session)), [session]);

  // Only watching tells a seat that was opened from a room that is gone.
  const [unseated, setUnseated] = useState(false);
  const present = !!session.room.value && !session.failure.value;
  useLayoutEffect(() => {
    if (session.seatLost) {
      setUnseated(true);
      retry();
    } else if (unseated && present) {
      setUnseated(false);
      notify(t().unseated);
    }
  }, [session.seatLost, present]);
  return [session, retry];
}
