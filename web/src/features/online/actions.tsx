// What can be done both from the waiting room and from the table: sitting down, changing the room, and leaving it.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { notify } from "../../core/notices";
import { href, navigate } from "../../core/router";
import type { HostError } from "../../protocol/messages";
import { viewerOf } from "../../table/session";
import { t as tableWords } from "../../table/strings";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { NameField } from "./fields";
import { RoomSetup } from "./memory";
import { RoomForm } from "./RoomForm";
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

export function Leave({ session }: { session: RoomSession }) {
  const [asking, setAsking] = useState(false);
  const view = session.state.value?.view;
  const resigns = view && !view.end && viewerOf(view)?.standing === "playing";
  async function leave() {
    setAsking(false);
    const error = await session.leave();
    if (error) notify(roomErrorText(error));
    else navigate(href("online"), { replace: true });
  }
  return (
    <>
      <button type="button" class="button" onClick={() => (resigns ? setAsking(true) : leave())}>
        {t().leave}
      </button>
      {asking && (
        <Dialog title={t().leaveTitle} onClose={() => setAsking(false)}>
          <button type="button" class="button" data-autofocus onClick={() => setAsking(false)}>
            {tableWords().keepPlaying}
          </button>
          <button type="button" class="button primary" onClick={leave}>
            {t().resignAndLeave}
          </button>
        </Dialog>
      )}
    </>
  );
}
