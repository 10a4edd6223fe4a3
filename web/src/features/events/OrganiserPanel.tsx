// What the organiser does to the event as a whole. Players and matches have dialogs of their own.
import { useState } from "preact/hooks";
import { levelName } from "../../board/seating";
import { useOptions } from "../../setup/useOptions";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { t as onlineWords } from "../online/strings";
import { EventForm } from "./EventForm";
import { projectorHref } from "./links";
import { Action, Refusal, SecretDialog } from "./parts";
import type { InEvent } from "./session";
import { t } from "./strings";

export interface Organising extends InEvent {
  token: string;
}

interface DialogProps extends Organising {
  onClose(): void;
}

function AddDialog({ session, event: { about, ranking }, token, onClose }: DialogProps) {
  const [names, setNames] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const { real_cards, settings } = about.event;
  const { options } = useOptions(settings.rules, 2);
  const players = names.split("\n").flatMap((name) => name.trim() || []);
  async function addPlayers() {
    if (players.length === 0) setRefusal(t().needName);
    else if (await session.order({ type: "event_add", token, players }, setRefusal)) onClose();
  }
  return (
    <Dialog title={t().add} onClose={onClose}>
      <Refusal text={refusal} />
      <label class="online-field">
        <b>{t().names}</b>
        <textarea class="input" rows={4} value={names} onInput={(event) => setNames(event.currentTarget.value)} />
      </label>
      {!real_cards && <p class="help">{t().namesHelp}</p>}
      <Action onClick={addPlayers}>{t().addNames}</Action>
      {!real_cards && (
        <>
          <b>{t().addBot}</b>
          <div class="row">
            {options?.bots.map((bot) => (
              <Action key={bot} onClick={() => session.order({ type: "event_add", token, bots: [bot] }, setRefusal)}>
                {levelName(bot)}
              </Action>
            ))}
          </div>
          <p role="status">{t().entrantCount(ranking.length)}</p>
        </>
      )}
    </Dialog>
  );
}

function SettingsDialog({ session, event, token, onClose }: DialogProps) {
  const [setup, setSetup] = useState(event.about.event);
  const [refusal, setRefusal] = useState<string>();
  async function save() {
    if (setup.real_cards && event.ranking.some(({ bot }) => bot)) setRefusal(t().botsNeedScreens);
    else if (await session.order({ type: "event_configure", token, event: setup }, setRefusal)) onClose();
  }
  return (
    <Dialog title={onlineWords().change} onClose={onClose} wide>
      <EventForm
        setup={setup}
        onChange={setSetup}
        submitLabel={onlineWords().save}
        onSubmit={save}
        refusal={refusal}
        busy={session.sending.value}
      />
    </Dialog>
  );
}

function StartQuestion({ session, event, token, onClose }: DialogProps) {
  const missing = event.ranking.filter(({ status }) => status === "entered").length;
  return (
    <Confirm
      title={t().startWith(event.ranking.length - missing)}
      yes={t().start}
      no={onlineWords().cancel}
      onYes={() => session.order({ type: "event_start", token })}
      onClose={onClose}
    >
      {missing > 0 ? t().notCheckedIn(missing) : t().startHelp}
    </Confirm>
  );
}

export function OrganiserPanel(props: Organising) {
  const { session, event, token } = props;
  const [open, setOpen] = useState<"add" | "settings" | "start" | "stop" | "helper" | "commentators">();
  const close = () => setOpen(undefined);
  const { about, ranking, roles } = event;
  const { duplicate, real_cards, commentary } = about.event;
  const entering = about.phase === "entry";
  const over = about.phase === "finished";
  const ready = ranking.filter(({ status }) => status === "checked_in").length;
  const order = (type: "event_start" | "event_pause" | "event_stop" | "event_roll_call") => () =>
    session.order({ type, token });
  return (
    <section class="panel event-organiser">
      <h2>{t().organiser}</h2>
      {entering && ready < 2 && <p>{about.roll_called ? t().needTwoCheckedIn : t().needTwo}</p>}
      <div class="row">
        {entering && ready >= 2 && (
          <Action primary onClick={() => setOpen("start")}>
            {t().startEvent}
          </Action>
        )}
        {about.phase === "playing" && !about.paused && <Action onClick={order("event_pause")}>{t().pause}</Action>}
        {(about.phase === "held" || (about.phase === "playing" && about.paused)) && (
          <Action primary onClick={order("event_start")}>
            {about.phase === "held" ? t().nextRound : t().resume}
          </Action>
        )}
        {about.open && <Action onClick={() => setOpen("add")}>{t().add}</Action>}
        {entering && <Action onClick={order("event_roll_call")}>{t().rollCall}</Action>}
        <Action onClick={() => setOpen("helper")}>{t().organiserLink}</Action>
        <a class="button" href={projectorHref(event.code)}>
          {t().projector}
        </a>
      </div>
      <p class="help">{entering ? t().entryHelp : t().runningHelp}</p>
      {!over && (
        <details class="more">
          <summary>{t().moreOrganising}</summary>
          <div>
            {!duplicate && !real_cards && (
              <Switch
                label={t().ways.commentary}
                help={t().wayHelp.commentary}
                value={commentary}
                onChange={(on) => session.order({ type: "event_commentary", token, on })}
              />
            )}
            {commentary && <Action onClick={() => setOpen("commentators")}>{t().commentatorsLink}</Action>}
            {entering && (
              <>
                <Action onClick={() => session.order({ type: "event_seed", token, shuffle: true })}>
                  {t().shuffle}
                </Action>
                <Action onClick={() => setOpen("settings")}>{onlineWords().change}</Action>
              </>
            )}
            <Action onClick={() => setOpen("stop")}>{t().stop}</Action>
          </div>
        </details>
      )}
      {open === "add" && <AddDialog {...props} onClose={close} />}
      {open === "settings" && <SettingsDialog {...props} onClose={close} />}
      {open === "start" && entering && <StartQuestion {...props} onClose={close} />}
      {open === "helper" && (
        <SecretDialog title={t().organiserLink} help={t().organiserLinkHelp} token={token} onClose={close} />
      )}
      {open === "commentators" && roles.commentator && (
        <SecretDialog
          title={t().commentatorsLink}
          help={t().commentatorsLinkHelp}
          token={roles.commentator}
          onClose={close}
        />
      )}
      {open === "stop" && (
        <Confirm
          title={t().stopTitle}
          yes={t().stop}
          no={onlineWords().cancel}
          onYes={order("event_stop")}
          onClose={close}
        >
          {t().stopHelp}
        </Confirm>
      )}
    </section>
  );
}
