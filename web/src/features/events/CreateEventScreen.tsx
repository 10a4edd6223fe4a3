// Making an event. Its maker is its organiser, and has no seat unless they enter it too.
import { useState } from "preact/hooks";
import { navigate } from "../../core/router";
import { host } from "../../protocol/host";
import { PROTOCOL_VERSION } from "../../protocol/messages";
import { EventForm } from "./EventForm";
import { eventHref } from "./links";
import { keepEvent } from "./memory";
import { PRESETS } from "./presets";
import { t } from "./strings";
import { eventErrorText } from "./wording";

export function CreateEventScreen() {
  const [setup, setSetup] = useState(PRESETS.round_robin);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  async function create() {
    setBusy(true);
    const reply = await host.request({ type: "event_create", version: PROTOCOL_VERSION, event: setup });
    if (reply.type === "error") {
      setBusy(false);
      setRefusal(eventErrorText(reply));
      return;
    }
    keepEvent(reply.code, { organiser: reply.token, title: setup.title });
    navigate(eventHref(reply.code), { replace: true });
  }
  return (
    <div class="page setup">
      <h1>{t().create}</h1>
      <EventForm
        setup={setup}
        onChange={setSetup}
        submitLabel={t().make}
        onSubmit={create}
        refusal={refusal}
        busy={busy}
      />
    </div>
  );
}
