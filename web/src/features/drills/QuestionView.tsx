// One question: choices to pick from, or a hand to build from, and then the lesson.
import { useRef, useState } from "preact/hooks";
import { type Draft, draftToMath, draftToText } from "../../builder/draft";
import { PlayBuilder } from "../../builder/PlayBuilder";
import { CardRow } from "../../cards/CardRow";
import { digitsOf, faceOf } from "../../cards/faces";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { Answer, Drill, Play } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { takeFocus, Waiting } from "../study/parts";
import { Lesson } from "./Lesson";
import { t } from "./strings";

interface Props {
  about: { drill: Drill; item: string; seed: number; repertoire?: string };
  onMarked(right: boolean): void;
  onNext(): void;
}

interface Given {
  choice?: number;
  cards?: Draft;
}

function Laid({ play, suffix = "" }: { play: Play; suffix?: string }) {
  return (
    <span class="drill-number">
      <span aria-hidden="true">
        <CardRow faces={play.number} />
      </span>
      <b>{digitsOf(play.number) + suffix}</b>
    </span>
  );
}

function promptOf({ ask, cards = 0, divisors = [] }: Answer<"drill">, limited: boolean): string {
  if (ask === "which_divides") return divisors.includes(3) ? t().askThree : t().askThousandOne;
  if (ask === "largest_prime") return t().askLargest(cards, limited);
  if (ask === "go_out") return t().askGoOut(cards);
  return ask === "composite" ? t().askComposite(cards) : t().asks[ask];
}

export function QuestionView({ about, onMarked, onNext }: Props) {
  const asking = useAnswer({ type: "drill", ...about });
  const [draft, setDraft] = useState<Draft>([]);
  const [result, setResult] = useState<Given & { marking: Answer<"drill_mark"> }>();
  const [problem, setProblem] = useState("");
  const busy = useRef(false);
  const question = asking.answer;
  if (!question) return <Waiting asking={asking} />;

  async function answer(given: Given) {
    if (busy.current || result) return;
    busy.current = true;
    const play = given.cards && draftToText(given.cards);
    const reply = await host.request({ type: "drill_mark", ...about, choice: given.choice, play });
    busy.current = false;
    // A slip of the finger is not a wrong answer.
    if (reply.type === "error") return setProblem(errorText(reply));
    if (reply.fault?.verdict === "rejected")
      return setProblem(errorText({ code: "rejected", reason: reply.fault.reason }));
    if (reply.mark === "wrong_size") return setProblem(t().wrongSize(question?.cards ?? 0));
    setProblem("");
    setResult({ ...given, marking: reply });
    onMarked(reply.mark === "right");
  }

  const { hand, number, divisors } = question;
  const choices =
    question.choices?.map((play) => (
      <Laid key={play.text} play={play} suffix={question.ask === "which_is_quadruplet" ? "x" : ""} />
    )) ?? divisors?.map((divisor) => t().divisor(divisor, divisors.length === 2));
  const giveUp = (
    <button type="button" class="button" onClick={() => answer({})}>
      {t().giveUp}
    </button>
  );
  const toneOf = (choice: number) =>
    choice === result?.marking.right ? "right" : choice === result?.choice ? "wrong" : "";
  return (
    <>
      <div class="felt drill-question">
        <h2 ref={takeFocus} tabIndex={-1}>
          {promptOf(question, !!about.repertoire)}
        </h2>
        {number && <Laid play={number} />}
        {hand && result && <CardRow faces={hand.map(faceOf)} />}
      </div>
      {choices && (
        <div class="drill-choices">
          {choices.map((label, choice) => (
            <button key={choice} type="button" class={`button ${toneOf(choice)}`} onClick={() => answer({ choice })}>
              {label}
            </button>
          ))}
        </div>
      )}
      {problem && (
        <p role="alert" class="error">
          {problem}
        </p>
      )}
      {result ? (
        <Lesson
          marking={result.marking}
          subject={about.drill === "quadruplets" ? `${about.item}1` : about.item}
          laid={draftToMath(result.cards ?? [])}
          onNext={onNext}
        />
      ) : hand ? (
        <PlayBuilder
          hand={hand}
          draft={draft}
          onChange={setDraft}
          onSubmit={(cards) => answer({ cards })}
          read={(text) => host.request({ type: "read_for", text, hand: hand.join("") })}
          onUnreadable={(error) => setProblem(errorText(error))}
          composites={question.ask !== "largest_prime"}
          wanted={question.ask === "go_out" ? undefined : question.cards}
          waiting={draft.length === 0}
        >
          {giveUp}
        </PlayBuilder>
      ) : (
        <div class="drill-give-up">{giveUp}</div>
      )}
    </>
  );
}
