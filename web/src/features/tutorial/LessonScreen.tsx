// One lesson, played on the game's own board and builder.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { seating } from "../../board/seating";
import { type Draft, draftOf, draftToText } from "../../builder/draft";
import { PlayBuilder } from "../../builder/PlayBuilder";
import { CardRow, PlayCards } from "../../cards/CardRow";
import { faceOf, playText } from "../../cards/faces";
import { href, navigate } from "../../core/router";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { Action, Rank } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { FIRST_SETUP } from "../../setup/setup";
import { t as table } from "../../table/strings";
import { HomeLink } from "../../table/TableBar";
import { MathText } from "../../ui/MathText";
import { Waiting } from "../study/parts";
import { Coach } from "./Coach";
import { LESSONS, type Lesson } from "./lessons";
import { lessonWords } from "./lessonWords";
import { nudge, passes } from "./nudge";
import { isPassed, markPassed } from "./progress";
import { judge, rehearsal, type Scene } from "./scene";
import { t } from "./strings";

function LessonBar({ index, onSkip }: { index: number; onSkip(): void }) {
  return (
    <div class="table-bar">
      <HomeLink />
      <a class="lesson-steps" href={href("tutorial/lessons")} title={t().allLessons}>
        <span class="sr-only">{t().allLessons}</span> {index + 1} / {LESSONS.length}
        <span aria-hidden="true">
          {LESSONS.map((lesson, i) => (
            <i key={lesson.id} class={i === index ? "now" : isPassed(lesson) ? "passed" : undefined} />
          ))}
        </span>
      </a>
      <button type="button" class="button quiet" onClick={onSkip}>
        {t().skip}
      </button>
    </div>
  );
}

function Onwards({ hand, onNext }: { hand: readonly Rank[]; onNext(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <div class="lesson-onwards">
      {hand.length > 0 && <CardRow faces={hand.map(faceOf)} />}
      <button ref={button} type="button" class="button primary big" onClick={onNext}>
        {t().next}
      </button>
    </div>
  );
}

function LessonTable({ lesson, opening, onNext }: { lesson: Lesson; opening: Scene; onNext(): void }) {
  const [{ view, events, actions }, setScene] = useState({ ...opening, actions: [] as Action[] });
  const [draft, setDraft] = useState<Draft>([]);
  const [remark, setRemark] = useState<{ text: string; mistake?: boolean }>();
  /** Set once the lesson is passed: the play that did it. */
  const [passedWith, setPassedWith] = useState<string>();
  const words = lessonWords()[lesson.id];
  const drawn = events.some(({ type }) => type === "drew");
  const mustDraw = lesson.button === "draw" && !drawn;

  /** With `passing`, the play in words, the move passes the lesson. */
  async function act(action: Action, passing?: string) {
    const taken = [...actions, action];
    const reply = await host.request(rehearsal(lesson, taken));
    if (reply.type === "error") return setRemark({ text: errorText(reply) });
    setScene({ ...reply, actions: taken });
    setRemark(undefined);
    if (passing === undefined) return;
    setPassedWith(passing);
    markPassed(lesson);
  }

  async function submit(laid: Draft) {
    if (laid.length === 0) return setRemark({ text: mustDraw || !lesson.goal ? words.again : t().nudges.noCards });
    const play = draftToText(laid);
    const reply = await judge(play, view);
    if (reply.type === "error") return setRemark({ text: errorText(reply) });
    if (passes(lesson, reply)) return act({ type: "play", play }, playText(reply.play));
    setRemark({ text: nudge(reply, view), mistake: true });
    setDraft([]);
  }

  function showAnswer() {
    if (!lesson.answer) return;
    setDraft(draftOf(lesson.answer, view.hand));
    setRemark({ text: t().nowPlay });
  }

  const passed = passedWith !== undefined;
  const task = drawn ? t().drawn : remark?.mistake ? words.again : words.task;
  return (
    <>
      <Board view={view} sitters={seating(FIRST_SETUP.seats, 0)} events={events} newsFrom={0} />
      <div class="table-near">
        <Coach tone={passed ? "good" : remark?.mistake ? "nudge" : undefined}>
          <div class="coach-head">
            <h1>{passed ? `✓ ${words.title}` : words.title}</h1>
            {!passed && lesson.shown && lesson.answer && <PlayCards play={lesson.answer} />}
          </div>
          {passed ? (
            <p>
              <MathText text={words.done(passedWith)} />
            </p>
          ) : (
            <>
              {remark && (
                <p class="coach-remark">
                  <MathText text={remark.text} />
                </p>
              )}
              {(!remark || remark.mistake) && <p>{task}</p>}
            </>
          )}
        </Coach>
        {passed ? (
          <Onwards hand={view.hand} onNext={onNext} />
        ) : (
          <PlayBuilder
            hand={view.hand}
            draft={draft}
            onChange={(next) => {
              setDraft(next);
              if (!remark?.mistake) setRemark(undefined);
            }}
            onSubmit={submit}
            composites={lesson.button === "factors"}
            waiting={draft.length === 0}
          >
            {lesson.answer && !mustDraw && (
              <button type="button" class="button" onClick={showAnswer}>
                {t().showMe}
              </button>
            )}
            {lesson.button === "draw" && (
              <button
                type="button"
                class={drawn ? "button" : "button beckons"}
                aria-disabled={drawn}
                onClick={() => act({ type: "draw" })}
              >
                {table().draw}
              </button>
            )}
            {lesson.button === "pass" && (
              <button type="button" class="button beckons" onClick={() => act({ type: "pass" }, "")}>
                {table().pass}
              </button>
            )}
          </PlayBuilder>
        )}
      </div>
    </>
  );
}

export function LessonScreen({ lesson }: { lesson: Lesson }) {
  const asking = useAnswer(rehearsal(lesson, []));
  const index = LESSONS.indexOf(lesson);
  const next = () => navigate(href(`tutorial/${LESSONS[index + 1]?.id ?? "lessons"}`), { replace: true });
  return (
    <div class="table tutorial">
      <LessonBar index={index} onSkip={next} />
      {asking.answer ? (
        <LessonTable lesson={lesson} opening={asking.answer} onNext={next} />
      ) : (
        <Waiting asking={asking} />
      )}
    </div>
  );
}
