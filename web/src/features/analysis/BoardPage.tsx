// The board: a position, the line that led to it, and either the engine's choices or the cards for one's own.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../../protocol/errors";
import type { Answer, HostError, Place } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Segmented } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { listText } from "../primes/list";
import { Choices } from "./Choices";
import { Cloth } from "./Cloth";
import { DrawDialog } from "./DrawDialog";
import { changedLink, readSupposing } from "./link";
import { MoveLine } from "./MoveLine";
import { MoveMaker, PlainMoves } from "./MoveMaker";
import { OddsPanel } from "./OddsPanel";
import { knownHand, nameOf, Trouble, useLatest } from "./parts";
import { Settings } from "./Settings";
import { t } from "./strings";
import { type Lines, useLines } from "./useLines";

const TABS = ["best", "own"] as const;

interface Props {
  place: Required<Place>;
  params: URLSearchParams;
}

interface TurnProps extends Props {
  board: Answer<"board">;
  lines: Lines;
  tab: (typeof TABS)[number];
}

function Turn({ board, place, params, lines, tab }: TurnProps) {
  const [problem, setProblem] = useState<HostError>();
  const [drawing, setDrawing] = useState(false);
  const [oddsOf, setOddsOf] = useState<string[]>();
  const { view } = board;
  const hand = knownHand(board);
  const { level, list, answers } = readSupposing(params);
  const request = {
    start: place.start,
    moves: place.moves.slice(0, place.at),
    answers: answers === "primes" ? answers : "any",
  } as const;
  const isDuel = view.players.filter(({ standing }) => standing === "playing").length === 2;

  async function make(move: string) {
    setDrawing(false);
    setProblem(await lines.make(move));
  }
  const onMove = (move: string) => (move === "D" && hand && board.drawable.length > 1 ? setDrawing(true) : make(move));

  return (
    <>
      {problem && (
        <p role="alert" class="error" ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}>
          {errorText(problem, view)}
        </p>
      )}
      {tab === "own" ? (
        <MoveMaker
          board={board}
          onMove={onMove}
          onOdds={isDuel ? (play) => setOddsOf([play]) : undefined}
          onUnreadable={setProblem}
        />
      ) : hand ? (
        <Choices
          key={[level, list, answers].join()}
          request={{ ...request, level, repertoire: (list && listText()) || undefined }}
          hand={hand}
          onMove={onMove}
          onOdds={isDuel ? (line) => setOddsOf(line.map(({ text }) => text)) : undefined}
        />
      ) : (
        <section class="panel" aria-label={t().tabs.best}>
          <p class="help">{t().handUnknown(nameOf(board, view.to_act))}</p>
          <PlainMoves board={board} onMove={onMove} />
          {view.field && isDuel && view.to_discard === 0 && (
            <OddsPanel key={answers} request={{ ...request, line: [] }} turn={{ canDraw: view.can_draw, onMove }} />
          )}
        </section>
      )}
      {drawing && <DrawDialog cards={board.drawable} onMove={make} onClose={() => setDrawing(false)} />}
      {oddsOf && (
        <Dialog title={t().oddsOf(oddsOf.at(-1) ?? "")} onClose={() => setOddsOf(undefined)}>
          <OddsPanel request={{ ...request, line: oddsOf }} />
        </Dialog>
      )}
    </>
  );
}

function OpenBoard({ board, place, params }: Props & { board: Answer<"board"> }) {
  const [tab, setTab] = useState<TurnProps["tab"]>("best");
  const lines = useLines(place, board.moves, params);
  const played = place.moves.slice(0, place.at).join(" ");
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }, [played]);
  const turn = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (tab === "own") turn.current?.querySelector(".builder")?.scrollIntoView({ block: "nearest" });
  }, [tab]);
  const [winner] = board.view.end?.ranking ?? [];
  return (
    <div ref={top} class="analysis-board">
      <div>
        <Cloth board={board} />
        <MoveLine board={board} at={place.at} lines={lines} />
      </div>
      <div ref={turn}>
        {winner === undefined ? (
          <>
            <Segmented
              label={t().show}
              value={tab}
              choices={TABS.map((name) => [name, t().tabs[name]])}
              onChange={(name) => setTab(name)}
            />
            <Turn key={played} board={board} place={place} params={params} lines={lines} tab={tab} />
          </>
        ) : (
          <section class="panel outcome good">
            <h2>{t().won(nameOf(board, winner))}</h2>
          </section>
        )}
        <Settings start={place.start} params={params} />
      </div>
    </div>
  );
}

export function BoardPage({ place, params }: Props) {
  const asking = useAnswer({ type: "board", ...place });
  const shown = useLatest(asking.answer && { board: asking.answer, place });
  if (shown && !asking.error) return <OpenBoard {...shown} params={params} />;
  return (
    <>
      <Trouble asking={asking} />
      {asking.error && place.moves.length > 0 && (
        <a href={changedLink(params, { moves: "", at: "" })}>{t().withoutMoves}</a>
      )}
      {asking.error && "hand" in place.start && (
        <a href={changedLink(params, { moves: "", at: "" }, "analysis/setup")}>{t().edit}</a>
      )}
    </>
  );
}
