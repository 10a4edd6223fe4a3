// Running the review: what the players are taken to know, how far it has got, and the way to stop it.
import { useLayoutEffect } from "preact/hooks";
import { levelName } from "../../board/seating";
import { useOptions } from "../../setup/useOptions";
import { Select } from "../../ui/controls";
import { listText, myRepertoire, setUsedFor } from "../primes/list";
import type { Analysis, Knowledge } from "./analysis";
import { choices, choose } from "./choices";
import { t } from "./strings";
import { failureText } from "./wording";

/** Offered beside the levels. It is the same choice as the switch in My primes. */
const OWN_LIST = "list";

/** Keeps the review running with the chosen knowledge. Published records are mostly by stronger players. */
export function useKnowledge(analysis: Analysis, ownGame: boolean): Knowledge {
  const usual = ownGame ? "normal" : "strong";
  const repertoire = myRepertoire("review");
  const knowledge: Knowledge = repertoire ? { level: usual, repertoire } : { level: choices.value.level ?? usual };
  useLayoutEffect(() => {
    void analysis.start(knowledge);
    return () => analysis.stop();
  }, [analysis, knowledge.level, knowledge.repertoire]);
  return knowledge;
}

export function LevelChoice({ knowledge }: { knowledge: Knowledge }) {
  const levels = useOptions("official", 2).options?.bots ?? [knowledge.level];
  const named = levels.map((level) => [level, levelName(level)] as const);
  return (
    <Select
      label={t().level}
      help={t().levelHelp}
      value={knowledge.repertoire ? OWN_LIST : knowledge.level}
      choices={listText() ? [...named, [OWN_LIST, t().ownList]] : named}
      onChange={(level) => {
        setUsedFor("review", level === OWN_LIST);
        if (level !== OWN_LIST) choose({ level });
      }}
    />
  );
}

export function Progress({ analysis, knowledge }: { analysis: Analysis; knowledge: Knowledge }) {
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
