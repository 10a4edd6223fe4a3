// Running the review: how far it has got, and the way to stop it.
import { useLayoutEffect } from "preact/hooks";
import type { Analysis, Knowledge } from "./analysis";
import { t } from "./strings";
import { failureText } from "./wording";

/** Keeps the review running with this knowledge, by seat. */
export function Progress({ analysis, knowledge }: { analysis: Analysis; knowledge: Knowledge[] }) {
  useLayoutEffect(() => {
    void analysis.start(knowledge);
    return () => analysis.stop();
  }, [analysis, ...knowledge.flatMap(({ level, repertoire, played }) => [level, repertoire, played])]);
  const { done, all } = analysis.steps;
  const running = analysis.running.value;
  const failure = analysis.failure.value;
  const status = failure ? failureText(failure) : running ? t().thinking : done < all ? t().stopped : t().finished;
  return (
    <div class="review-progress">
      <p role="status" class={failure ? "error" : done < all ? "muted" : "sr-only"}>
        {status}
      </p>
      {done < all && (
        <>
          <progress value={done} max={all} aria-label={t().review} />
          <button
            type="button"
            class="button small"
            onClick={() => (running ? analysis.stop() : void analysis.start(knowledge))}
          >
            {running ? t().stop : t().resume}
          </button>
        </>
      )}
    </div>
  );
}
