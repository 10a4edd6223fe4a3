// Says that a room's own socket is down, unless the app is saying so already of the page's.
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { RoomSession } from "./session";

export function ConnectionNotice({ session }: { session: RoomSession }) {
  const down = session.connection.status.value === "down" && host.status.value !== "down";
  return (
    <div class="messages" aria-live="polite">
      {down && <p>{errorText({ code: "offline" })}</p>}
    </div>
  );
}
