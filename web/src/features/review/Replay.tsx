// One game, a step at a time. Step N is the position in which turn N was chosen; the last is how the game ended.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { nameAt } from "../../board/seating";
import { href, shareable } from "../../core/router";
import { Segmented } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { copyText, saveText } from "../../ui/share";
import { gameBoardLink } from "../analysis/link";
import { t as analysisWords } from "../analysis/strings";
import type { Analysis } from "./analysis";
import { choices, choose, HAND_MODES } from "./choices";
import { Hands } from "./Hands";
import { pastGameOf } from "./history";
import { KnowledgeChoice, knowledgeOf } from "./KnowledgeChoice";
import { replayHref } from "./link";
import { MoveList } from "./MoveList";
import { PlayOn } from "./PlayOn";
import { Progress } from "./Progress";
import { Summary } from "./Summary";
import { sitterNamed, sittersOf } from "./sitters";
import { t } from "./strings";
import { Timeline } from "./Timeline";
import { TurnPanel } from "./TurnPanel";
import "./replay.css";
import "./verdict.css";

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

function useStepKeys(last: number, setStep: (change: (step: number) => number) => void): void {
  useLayoutEffect(() => {
    const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last };
    const onKey = (event: KeyboardEvent) => {
      const move = moves[event.key];
      const inControl = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (move === undefined || inControl || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      setStep((step) => Math.max(0, Math.min(last, step + move)));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [last]);
}

function Sharing({ record, step }: { record: string; step: number }) {
  const actions = [
    ["link", t().copyLink, () => copyText(shareable(replayHref(record, step)))],
    ["copy", t().copyRecord, () => copyText(record)],
    ["save", t().saveRecord, () => saveText("sosu-game.txt", record)],
  ] as const;
  return (
    <div class="row">
      {actions.map(([icon, label, act]) => (
        <button key={icon} type="button" class="button small" onClick={() => void act()}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </div>
  );
}

export function Replay({ analysis, firstStep }: { analysis: Analysis; firstStep: number }) {
  const { record, positions } = analysis;
  const last = positions.turns.length;
  const [step, setStep] = useState(Math.min(firstStep, last));
  const past = pastGameOf(record);
  const keepAddress = () => history.replaceState(null, "", replayHref(record, step));
  useStepKeys(last, setStep);
  analysis.focus = step;
  useEffect(() => {
    const timer = setTimeout(() => location.hash.startsWith(href("replay")) && keepAddress(), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [step]);

  const sitters = past?.seats.length === positions.names.length ? sittersOf(past) : positions.names.map(sitterNamed);
  const turn = positions.turns[step];
  const view = turn?.view ?? positions.last;
  const earlier = positions.turns.slice(0, step).flatMap(({ events }) => events);
  const hands = choices.value.hands ?? "all";
  const shows = (seat: number) => hands === "all" || (hands === "mover" && seat === (turn?.seat ?? view.to_act));
  const drawn = 2 * step + 1 < positions.open;
  const open = 2 * step < positions.open;
  return (
    <div class="replay">
      <header>
        <h1>
          <bdi>{t().between(sitters.map((_, seat) => nameAt(sitters, seat)))}</bdi>
        </h1>
        {hands !== "none" && <Summary analysis={analysis} sitters={sitters} onStep={setStep} />}
      </header>
      <div class="replay-table">
        <Board view={view} sitters={sitters} events={earlier}>
          <Hands view={view} turn={turn} sitters={sitters} shows={shows} />
        </Board>
      </div>
      <Timeline analysis={analysis} sitters={sitters} hero={past?.you ?? 0} step={step} onStep={setStep} />
      <div class="replay-side">
        <TurnPanel analysis={analysis} step={step} sitters={sitters} hidden={hands === "none"}>
          {!view.end && !open && <p class="help">{t().noPlayOn}</p>}
          {!view.end && open && (
            <PlayOn
              analysis={analysis}
              point={{ turn: step, drawn }}
              view={view}
              sitters={sitters}
              onLeave={keepAddress}
            />
          )}
          <a class="button" href={gameBoardLink(record, step, drawn)} onClick={keepAddress}>
            {analysisWords().title}
          </a>
        </TurnPanel>
        <section class="panel">
          <h2>{t().moves}</h2>
          <Progress analysis={analysis} knowledge={knowledgeOf(analysis, sitters, past)} />
          <MoveList analysis={analysis} sitters={sitters} step={step} onStep={setStep} />
        </section>
        <section class="panel">
          <KnowledgeChoice analysis={analysis} sitters={sitters} past={past} />
          <Segmented
            label={t().hands}
            value={hands}
            choices={HAND_MODES.map((mode) => [mode, t().handModes[mode]])}
            onChange={(hands) => choose({ hands })}
          />
          <Sharing record={record} step={step} />
          <a href={href("games")}>{t().otherGames}</a>
        </section>
      </div>
    </div>
  );
}
