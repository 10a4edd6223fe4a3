// One puzzle. The player lays out a whole plan, and then sees why it holds or how it is stopped.
import { useRef, useState } from "preact/hooks";
import { faultText } from "../../board/wording";
import { type Draft, draftOf, draftToMath, draftToText } from "../../builder/draft";
import { PlayBuilder } from "../../builder/PlayBuilder";
import { digitsOf } from "../../cards/faces";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { Answer, Fields, Rank } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { MathText } from "../../ui/MathText";
import { Heading, takeFocus, Waiting } from "../study/parts";
import { PuzzleRules } from "./PuzzleRules";
import { PuzzleTable } from "./PuzzleTable";
import { noteResult } from "./progress";
import { Story } from "./Story";
import { t } from "./strings";

export interface Source {
  /** What its result is stored under. */
  name: string;
  title: string;
  request: Fields<"puzzle">;
  next(grade: number): string;
}

function Attempt({ puzzle, source }: { puzzle: Answer<"puzzle">; source: Source }) {
  const { position, solution } = puzzle;
  /** One for each play laid. */
  const [checks, setChecks] = useState<Answer<"puzzle_check">[]>([]);
  const [draft, setDraft] = useState<Draft>([]);
  const [problem, setProblem] = useState("");
  const [hinted, setHinted] = useState(false);
  const [shown, setShown] = useState(false);
  const asking = useRef(false);

  const last = checks.at(-1);
  const plays = last?.plays ?? [];
  const hand = last?.hand ?? ([...position.hand] as Rank[]);
  const reversed = last?.reversed ?? position.reversed;
  const top = last ? undefined : puzzle.field;
  const ending = shown ? "shown" : last?.outcome === "unfinished" ? undefined : last?.outcome;

  function goTo(next: Answer<"puzzle_check">[], cards: Draft = []) {
    setChecks(next);
    setDraft(cards);
    setProblem("");
    setShown(false);
  }

  async function lay(cards: Draft) {
    if (asking.current) return;
    asking.current = true;
    const line = [...plays.map(({ text }) => text), draftToText(cards)];
    const reply = await host.request({ type: "puzzle_check", position, line });
    asking.current = false;
    if (reply.type === "error") return setProblem(errorText(reply));
    if (reply.fault?.verdict === "foul") {
      return setProblem(t().foul(faultText(reply.fault, draftToMath(cards).split(" ")[0] ?? "")));
    }
    if (reply.fault) {
      const field = top ? { cards: top.number.length, value: digitsOf(top.number) } : null;
      return setProblem(errorText({ code: "rejected", reason: reply.fault.reason }, { field, reversed }));
    }
    if (reply.outcome === "sure") noteResult(source.name, "solved");
    goTo([...checks, reply]);
  }

  function help() {
    const [first] = solution;
    if (hinted || !first) {
      noteResult(source.name, "shown");
      return setShown(true);
    }
    setHinted(true);
    goTo([], draftOf(first.play, [...position.hand] as Rank[]));
  }

  const done = ending === "sure" || ending === "shown";
  return (
    <>
      <PuzzleTable
        puzzle={puzzle}
        plays={ending ? undefined : plays}
        reversed={ending ? position.reversed : reversed}
      />
      {ending ? (
        <section class={`panel outcome ${ending === "sure" ? "good" : ending === "shown" ? "" : "bad"}`}>
          <h2 key={ending} ref={takeFocus} tabIndex={-1}>
            {ending === "sure" ? t().solved : shown ? t().solution : ending === "refuted" ? t().refuted : t().undecided}
          </h2>
          <Story story={shown ? solution : (last?.story ?? [])} won={done} />
          <div class="study-actions">
            <button type="button" class={done ? "button" : "button primary"} onClick={() => goTo([])}>
              {t().again}
            </button>
            {done ? (
              <a class="button primary" href={source.next(puzzle.grade ?? 1)}>
                {t().next}
              </a>
            ) : (
              <button type="button" class="button" onClick={help}>
                {hinted ? t().showSolution : t().hint}
              </button>
            )}
          </div>
          {!done && <PuzzleRules />}
        </section>
      ) : (
        <>
          <p role="status" class={problem ? "puzzle-prompt error" : "puzzle-prompt"}>
            <MathText text={problem || (last ? t().goOn : top ? t().goalOnField : t().goal)} />
          </p>
          <PlayBuilder
            hand={hand}
            draft={draft}
            onChange={(next) => {
              setDraft(next);
              setProblem("");
            }}
            onSubmit={lay}
            read={(text) =>
              host.request({
                type: "read_for",
                text,
                hand: hand.join(""),
                rules: position.rules,
                field: top?.text,
                reversed,
              })
            }
            onUnreadable={(error) => setProblem(errorText(error))}
            waiting={draft.length === 0}
          >
            <button type="button" class="button" onClick={help}>
              {hinted ? t().showSolution : t().hint}
            </button>
            <button type="button" class="button" disabled={!last} onClick={() => goTo(checks.slice(0, -1))}>
              {t().undo}
            </button>
          </PlayBuilder>
        </>
      )}
    </>
  );
}

export function PuzzleScreen({ source }: { source: Source }) {
  const asking = useAnswer({ type: "puzzle", ...source.request });
  const puzzle = asking.answer;
  return (
    <div class="page exercise">
      <Heading title={source.title} up={{ path: "puzzles", title: t().short }}>
        {puzzle && <span class="chip">{t().plays(puzzle.solution.length)}</span>}
      </Heading>
      {puzzle ? <Attempt puzzle={puzzle} source={source} /> : <Waiting asking={asking} />}
    </div>
  );
}
