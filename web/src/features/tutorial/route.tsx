// "#/tutorial" goes to where the player left off, "#/tutorial/ID" to a lesson, and "#/tutorial/lessons" to the list.
import { useLayoutEffect } from "preact/hooks";
import type { Route } from "../../app/route";
import { type Address, href, navigate } from "../../core/router";
import { FIRST_SETUP } from "../../setup/setup";
import { HomeLink } from "../../table/TableBar";
import { type NewGame, offerGame } from "../play/current";
import { Coach } from "./Coach";
import { LessonScreen } from "./LessonScreen";
import { LESSONS } from "./lessons";
import { lessonWords } from "./lessonWords";
import { isPassed, passedCount } from "./progress";
import { t } from "./strings";

/** The player leads, with a hand that holds 91 and 51 and few cards that end a prime, so that those tips come up. */
const FIRST_GAME: NewGame = {
  settings: { ...FIRST_SETUP, assist: true, pace: 1800 },
  start: { hands: ["A24589K", "3567TJQ"], turn: 0 },
};

function LessonList() {
  return (
    <div class="page">
      <div class="table-bar">
        <HomeLink />
      </div>
      <Coach>
        <h1>{passedCount() === LESSONS.length ? t().ready : t().title}</h1>
        <p>{t().firstGame}</p>
      </Coach>
      <button type="button" class="button primary big" onClick={() => offerGame(FIRST_GAME, { coached: true })}>
        {t().play}
      </button>
      <ol class="lesson-list" aria-label={t().allLessons}>
        {LESSONS.map((lesson) => (
          <li key={lesson.id}>
            <a href={href(`tutorial/${lesson.id}`)}>
              {lessonWords()[lesson.id].title} {isPassed(lesson) && <span class="chip">{t().passed}</span>}
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

function TutorialScreen({ rest }: Address) {
  useLayoutEffect(() => {
    const due = LESSONS.find((lesson) => !isPassed(lesson));
    if (!rest) navigate(href(`tutorial/${due?.id ?? "lessons"}`), { replace: true });
  }, [rest]);
  const lesson = LESSONS.find(({ id }) => id === rest);
  return lesson ? <LessonScreen key={lesson.id} lesson={lesson} /> : rest ? <LessonList /> : null;
}

function blurb(): string {
  const passed = passedCount();
  return passed === 0 ? t().blurb : passed < LESSONS.length ? t().blurbBegun(passed, LESSONS.length) : t().blurbDone;
}

export const tutorialRoute: Route = {
  path: "tutorial",
  title: () => t().title,
  Screen: TutorialScreen,
  tile: { cards: "A23", blurb },
  bare: true,
};
