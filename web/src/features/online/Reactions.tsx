// The few fixed things that players can say. There is no free chat, since children play.
import { useState } from "preact/hooks";
import { lookUp } from "../../core/i18n";
import { notify } from "../../core/notices";
import { REACTIONS } from "../../protocol/messages";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { InRoom, RoomSession } from "./session";
import { t } from "./strings";
import { namesIn, roomErrorText } from "./wording";

export function Bubble({ session, seat }: { session: RoomSession; seat: number }) {
  const text = lookUp(t().reactions, session.reactions.value.find((shown) => shown.seat === seat)?.reaction);
  return text ? (
    <span key={text} class="bubble" aria-hidden="true">
      {text}
    </span>
  ) : null;
}

/** The button for a player, and for everyone the bubbles as a screen reader hears them. */
export function Reactions({ session, room }: InRoom) {
  const [open, setOpen] = useState(false);
  async function react(reaction: (typeof REACTIONS)[number]) {
    setOpen(false);
    const reply = await session.connection.request({ type: "react", reaction });
    if (reply.type === "error") notify(roomErrorText(reply));
  }
  return (
    <>
      <div class="sr-only" aria-live="polite">
        {session.reactions.value.map(({ seat, reaction }) => (
          <p key={seat}>
            {namesIn(room)[seat]}: {lookUp(t().reactions, reaction)}
          </p>
        ))}
      </div>
      {room.seat !== null && (
        <button type="button" class="button quiet" aria-label={t().react} onClick={() => setOpen(true)}>
          <Icon name="smile" />
        </button>
      )}
      {open && (
        <Dialog title={t().react} onClose={() => setOpen(false)}>
          <div class="reactions">
            {REACTIONS.map((reaction) => (
              <button key={reaction} type="button" class="button" onClick={() => react(reaction)}>
                {t().reactions[reaction]}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
