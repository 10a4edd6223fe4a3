// The organiser's word on a match: a result from real cards, a no-show, a correction, or playing it again.
import { useState } from "preact/hooks";
import type { Match, Score } from "../../protocol/messages";
import { Confirm } from "../../ui/Confirm";
import { Segmented, Select } from "../../ui/controls";
import { t as onlineWords } from "../online/strings";
import { inKnockout, isOpen, isUnplayed, matchesAfter, winnerBy } from "./draw";
import type { Organising } from "./OrganiserPanel";
import { Action, Refusal, TextField } from "./parts";
import { t } from "./strings";
import { nameOf, pairText, roundName } from "./wording";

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
  const [asking, setAsking] = useState<"save" | "replay">();
  const { wins, draws = 0, absent = [false, false] } = draft ?? match;
  const change = (changes: Partial<Score>) => setDraft({ wins, draws, absent, ...changes });

  const { about } = event;
  const { real_cards, timed_draws } = about.event;
  const knockout = inKnockout(event, match.round);
  const length = about.rounds[match.round] ?? { games: 0, wins: 0 };
  const most = length.games ? length.games + (knockout ? EXTRA_GAMES : 0) : length.wins;
  const [a = "", b = ""] = match.sides.map((id) => nameOf(event, id));
  const atOnce = knockout || match.round === about.rounds.length - 1;
  const canReplay = !about.stopped && (atOnce || (about.event.format !== "swiss" && about.bracket.length === 0));
  const later = matchesAfter(event, match);
  const laterText = knockout
    ? t().annulsThese(later.map(({ round, sides }) => t().matchIn(roundName(about, round), pairText(event, sides))))
    : t().mayAnnul;
  const question = { no: onlineWords().cancel, onClose: () => setAsking(undefined) };

  async function save() {
    const ruling = { type: "event_result", token, match: match.id, wins, draws, absent, note } as const;
    if (await session.order(ruling, setRefusal)) onDone();
  }
  function submit() {
    const scored = draft || (match.state === "cut_short" && !isUnplayed(match));
    const winner = winnerBy({ wins, absent });
    if (!scored) setRefusal(t().needScore);
    else if (knockout && winner === undefined && !absent.includes(true)) setRefusal(t().errors.needs_winner);
    else if (later.length > 0 && (!knockout || winner !== match.winner)) setAsking("save");
    else void save();
  }
  async function replay() {
    if (await session.order({ type: "event_rematch", token, match: match.id }, setRefusal)) onDone();
  }
  return (
    <section class="panel">
      <h3>{isOpen(match) || match.state === "cut_short" ? t().enterResult : t().correctResult}</h3>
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
      <Refusal text={refusal} />
      <Action primary onClick={submit}>
        {t().saveResult}
      </Action>
      {canReplay && match.state !== "waiting" && <Action onClick={() => setAsking("replay")}>{t().replayMatch}</Action>}
      {asking === "save" && (
        <Confirm {...question} title={t().correctTitle} yes={t().correctIt} onYes={save}>
          {laterText} {t().undoReinstates}
        </Confirm>
      )}
      {asking === "replay" && (
        <Confirm {...question} title={t().replayTitle} yes={t().replayMatch} onYes={replay}>
          {t().replayHelp} {!atOnce && t().replayLater} {later.length > 0 && laterText}
        </Confirm>
      )}
    </section>
  );
}
