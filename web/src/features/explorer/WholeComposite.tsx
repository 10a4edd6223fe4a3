// The strongest composite that empties a hand. Each answer is asked to beat the last, with more effort.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Answer, Play } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { type Search, situationOf } from "./link";
import { LongPlay, Pending, PositionRead } from "./parts";
import { t } from "./strings";

const MOST_EFFORT = 2;

interface Round {
  effort: number;
  /** What the rounds before it gave. */
  read?: Answer<"explore">;
  rival?: Play;
}

/** `children` come after the first answer, so that their slower searches do not hold it up. */
export function WholeComposite({ search, children }: { search: Search; children: ComponentChildren }) {
  const [round, setRound] = useState<Round>({ effort: 0 });
  const asking = useAnswer({
    type: "explore",
    find: "whole_composite",
    ...situationOf(search),
    effort: round.effort,
    better_than: round.rival?.value,
  });
  const { answer } = asking;
  const read = answer ?? round.read;
  const best = answer?.play ?? round.rival;
  const done = !!answer && (answer.complete || round.effort === MOST_EFFORT);
  useLayoutEffect(() => {
    if (answer && !done) setRound({ effort: round.effort + 1, read, rival: best });
  }, [answer]);
  if (!read) return <Pending asking={asking} />;

  const verdict = t().whole[best ? "found" : "none"][!done ? "searching" : answer.complete ? "proved" : "unproved"];
  return (
    <>
      <PositionRead search={search} read={read} />
      <section class="panel explorer-size" aria-label={t().wholeHand}>
        <h2>
          {t().wholeHand} {best?.value && <small>{t().length(best.number.length, best.value.length)}</small>}
        </h2>
        {best && <LongPlay play={best} rules={search.rules} />}
        {asking.error ? (
          <Pending asking={asking} />
        ) : (
          <p class="help" aria-live="polite">
            {verdict}
          </p>
        )}
      </section>
      {children}
    </>
  );
}
