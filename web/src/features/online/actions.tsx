// What can be done both from the waiting room and from the table: sitting down, changing the room, and leaving it.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { notify } from "../../core/notices";
import { href, navigate } from "../../core/router";
import type { HostError } from "../../protocol/messages";
import { viewerOf } from "../../table/session";
import { t as tableWords } from "../../table/strings";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { NameField } from "./fields";
import { alerts, RoomSetup } from "./memory";
import { RoomForm } from "./RoomForm";
import { matchUnderWay } from "./seats";
import type { InRoom, RoomSession } from "./session";
import { t } from "./strings";
import { roomErrorText } from "./wording";

export function JoinForm({ session }: { session: RoomSession }) {
  function submit(event: Event) {
    event.preventDefault();
    session.join();
  }
  return (
    <form class="join" onSubmit={submit}>
      <NameField />
      <button type="submit" class="button primary">
        {t().sit}
      </button>
    </form>
  );
}

export function ChangeSettings({ session, room }: InRoom) {
  const [draft, setDraft] = useState<RoomSetup>();
  const [refusal, setRefusal] = useState<HostError>();
  function edit(next?: RoomSetup) {
    setDraft(next);
    setRefusal(undefined);
  }
  async function save(setup: RoomSetup) {
    const error = await session.send({ type: "configure", ...setup });
    if (error) setRefusal(error);
    else edit();
  }
  if (room.seat !== room.owner || room.phase === "playing") return null;
  return (
    <>
      <button type="button" class="button" onClick={() => edit(v.parse(RoomSetup, room))}>
        <Icon name="sliders" />
        {t().change}
      </button>
      {draft && (
        <Dialog title={t().change} onClose={() => edit()} wide>
          {room.phase === "over" && <p class="help">{t().changeHelp}</p>}
          <RoomForm
            value={draft}
            onChange={edit}
            submitLabel={t().save}
            onSubmit={() => save(draft)}
            refusal={refusal}
          />
        </Dialog>
      )}
    </>
  );
}

/** Goes to the screen `next` once the seat is given up. */
export async function leaveFor(session: RoomSession, next: string): Promise<void> {
  const error = await session.leave();
  if (error) notify(roomErrorText(error));
  else navigate(href(next), { replace: true });
}

export function Leave({ session, room }: InRoom) {
  const [asking, setAsking] = useState(false);
  const view = session.state.value?.view;
  const resigns = view && !view.end && viewerOf(view)?.standing === "playing";
  const question = resigns ? t().resignAndLeave : room.seat !== null && matchUnderWay(room) && t().leaveMatch;
  const leave = () => leaveFor(session, "online");
  return (
    <>
      <button type="button" class="button" onClick={() => (question ? setAsking(true) : leave())}>
        {t().leave}
      </button>
      {asking && question && (
        <Confirm {...question} no={tableWords().keepPlaying} onYes={leave} onClose={() => setAsking(false)}>
          {matchUnderWay(room) && t().scoreIsLost}
        </Confirm>
      )}
    </>
  );
}

export function SoundSwitch({ room }: Pick<InRoom, "room">) {
  return room.seat === null ? null : (
    <Switch label={t().sound} value={alerts.value.sound} onChange={(sound) => alerts.set({ sound })} />
  );
}
