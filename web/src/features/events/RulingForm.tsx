// The organiser's word on a match: a result from real cards, a no-show, a correction, or playing it again.
import { useState } from "preact/hooks";
import type { Match, Score } from "../../protocol/messages";
import { Confirm } from "../../ui/Confirm";
import { Segmented, Select } from "../../ui/controls";
import { t as onlineWords } from "../online/strings";
import { inKnockout, isOpen } from "./draw";
import type { Organising } from "./OrganiserPanel";
import { Action, Refusal, TextField } from "./parts";
import { t } from "./strings";
import { nameOf } from "./wording";

const LONGEST_NOTE = 100;
const MOST_SEGMENTS = 6;
/** A knockout's match of fixed length goes on while it is level. */
const EXTRA_GAMES = 2;

const ABSENCES: [boolean, boolean][] = [
  [false, false],
  [true, false],
  [false, true],
  [true, true],
];

interface CountProps {
  label: string;
  most: number;
  value: number;
  onChange(value: number): void;
}

function Count({ most, ...props }: CountProps) {
  const choices = Array.from({ length: Math.max(most, props.value) + 1 }, (_, n) => [n, `${n}`] as const);
  const Control = choices.length > MOST_SEGMENTS ? Select : Segmented;
  return <Control {...props} choices={choices} />;
}

export function RulingForm({ session, event, token, match, onDone }: Organising & { match: Match; onDone(): void }) {
  // Until it is touched, it goes along with a match that is being played.
  const [draft, setDraft] = useState<Score>();
  const [note, setNote] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const [asking, setAsking] = useState(false);
  const { wins, draws = 0, absent = [false, false] } = draft ?? match;
  const change = (changes: Partial<Score>) => setDraft({ wins, draws, absent, ...changes });

  const { about } = event;
  const { real_cards, timed_draws } = about.event;
  const knockout = inKnockout(event, match.round);
  const length = about.rounds[match.round] ?? { games: 0, wins: 0 };
  const most = length.games ? length.games + (knockout ? EXTRA_GAMES : 0) : length.wins;
  const [a = "", b = ""] = match.sides.map((id) => nameOf(event, id));
  const canReplay = !about.stopped && (knockout || match.round === about.rounds.length - 1);

  async function save() {
    if (!draft) return setRefusal(t().needScore);
    const ruling = { type: "event_result", token, match: match.id, wins, draws, absent, note } as const;
    if (await session.order(ruling, setRefusal)) onDone();
  }
  async function replay() {
    if (await session.order({ type: "event_rematch", token, match: match.id }, setRefusal)) onDone();
  }
  return (
    <section class="panel">
      <h3>{isOpen(match) ? t().enterResult : t().correctResult}</h3>
      <Select
        label={t().absentees}
        value={ABSENCES.findIndex((choice) => `${choice}` === `${absent}`)}
        choices={[t().nobody, a, b, t().both].map((label, i) => [i, label] as const)}
        onChange={(i) => change({ absent: ABSENCES[i] })}
      />
      {!absent.includes(true) && (
        <>
          <Count label={t().winsOf(a)} most={most} value={wins[0]} onChange={(n) => change({ wins: [n, wins[1]] })} />
          <Count label={t().winsOf(b)} most={most} value={wins[1]} onChange={(n) => change({ wins: [wins[0], n] })} />
          {(real_cards || timed_draws) && (
            <Count label={t().draws} most={most} value={draws} onChange={(draws) => change({ draws })} />
          )}
        </>
      )}
      <TextField label={t().note} longest={LONGEST_NOTE} value={note} onInput={setNote} />
      {match.state === "playing" && <p class="help">{t().endsTheGame}</p>}
      {match.state === "done" && about.bracket.length > 0 && <p class="help">{t().annulsLater}</p>}
      <Refusal text={refusal} />
      <Action primary onClick={save}>
        {t().saveResult}
      </Action>
      {canReplay && match.state !== "waiting" && <Action onClick={() => setAsking(true)}>{t().replayMatch}</Action>}
      {asking && (
        <Confirm
          title={t().replayTitle}
          yes={t().replayMatch}
          no={onlineWords().cancel}
          onYes={replay}
          onClose={() => setAsking(false)}
        >
          {t().replayHelp}
        </Confirm>
      )}
    </section>
  );
}
