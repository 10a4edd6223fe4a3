// One entrant: their matches, and what the organiser can do about them.
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Select } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { LONGEST_NAME } from "../online/fields";
import { t as onlineWords } from "../online/strings";
import { matchesOf } from "./draw";
import { MatchList } from "./MatchList";
import type { Organising } from "./OrganiserPanel";
import { Action, Refusal, SecretDialog, TextField } from "./parts";
import type { InEvent, Ranked } from "./session";
import { t } from "./strings";

function EntrantOrders({ session, event, token, entrant: row }: Organising & { entrant: Ranked }) {
  const { id: entrant, status, bot } = row;
  const [name, setName] = useState(row.name);
  const [refusal, setRefusal] = useState<string>();
  const [asking, setAsking] = useState<"withdraw" | "link">();
  const [link, setLink] = useState<string>();
  const { phase } = event.about;
  const seeds = event.ranking.map(({ id }) => id);
  const order = (type: "event_check_in" | "event_admit" | "event_withdraw") => () =>
    session.order({ type, token, entrant }, setRefusal);
  function rename(submission: Event) {
    submission.preventDefault();
    setRefusal(name.trim() ? undefined : t().needName);
    if (name.trim()) void session.order({ type: "event_rename", token, entrant, name }, setRefusal);
  }
  function seed(place: number) {
    const order = seeds.filter((id) => id !== entrant);
    order.splice(place, 0, entrant);
    void session.order({ type: "event_seed", token, order }, setRefusal);
  }
  const relink = async () => setLink((await session.order({ type: "event_link", token, entrant }, setRefusal))?.token);
  const withdrawal = row.rank > 0 ? t().withdrawThem : t().remove;
  const question = { no: onlineWords().cancel, onClose: () => setAsking(undefined) };
  return (
    <>
      <Refusal text={refusal} />
      {status === "entered" && (
        <Action primary onClick={order("event_check_in")}>
          {t().checkThemIn}
        </Action>
      )}
      {phase !== "finished" && (status === "waiting" || status === "withdrawn") && (
        <Action primary onClick={order("event_admit")}>
          {status === "waiting" ? t().admit : t().readmit}
        </Action>
      )}
      {phase === "entry" && (
        <Select
          label={t().seed}
          help={t().seedHelp}
          value={seeds.indexOf(entrant)}
          choices={seeds.map((_, place) => [place, `${place + 1}`] as const)}
          onChange={seed}
        />
      )}
      <form class="join" onSubmit={rename}>
        <TextField label={t().name} longest={LONGEST_NAME} value={name} onInput={setName} />
        <button type="submit" class="button">
          {t().rename}
        </button>
      </form>
      {!bot && <Action onClick={() => setAsking("link")}>{t().newLink}</Action>}
      {phase !== "finished" && status !== "withdrawn" && (
        <Action onClick={() => setAsking("withdraw")}>{withdrawal}</Action>
      )}
      {asking === "withdraw" && (
        <Confirm {...question} title={row.name} yes={withdrawal} onYes={order("event_withdraw")}>
          {row.rank > 0 ? t().withdrawHelp : t().removeHelp}
        </Confirm>
      )}
      {asking === "link" && (
        <Confirm {...question} title={row.name} yes={t().newLink} onYes={relink}>
          {t().newLinkHelp}
        </Confirm>
      )}
      {link && (
        <SecretDialog
          title={t().linkFor(row.name)}
          help={t().linkForHelp}
          token={link}
          onClose={() => setLink(undefined)}
        />
      )}
    </>
  );
}

interface Props extends InEvent {
  entrant: Ranked;
  onMatch(id: number): void;
  onClose(): void;
}

export function EntrantDialog({ session, event, entrant, onMatch, onClose }: Props) {
  const matches = matchesOf(event, ({ sides }) => sides.includes(entrant.id));
  const token = event.roles.organiser;
  return (
    <Dialog title={entrant.name} onClose={onClose}>
      {token && <EntrantOrders session={session} event={event} token={token} entrant={entrant} />}
      {matches.length > 0 && <MatchList event={event} matches={matches} byRound onMatch={onMatch} />}
    </Dialog>
  );
}
