// A round of one drill. What was missed comes once more at its end.
import { useState } from "preact/hooks";
import { href } from "../../core/router";
import type { Drill } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { myRepertoire } from "../primes/list";
import { Heading, randomSeed, takeFocus, Waiting } from "../study/parts";
import { QuestionView } from "./QuestionView";
import { noteAnswer, roundOf, standing } from "./schedule";
import { t } from "./strings";
import "./drills.css";

interface RoundProps {
  drill: Drill;
  items: string[];
  repertoire?: string;
  onAgain(): void;
}

function Round({ drill, items, repertoire, onAgain }: RoundProps) {
  const [first] = useState(() => roundOf(drill, items));
  const [seed] = useState(randomSeed);
  const [missed, setMissed] = useState<string[]>([]);
  const [at, setAt] = useState(0);
  const queue = [...first, ...missed];
  const item = queue[at];
  if (item === undefined) {
    return (
      <section class="panel outcome good">
        <h2 ref={takeFocus} tabIndex={-1}>
          {t().score(first.length - missed.length, first.length)}
        </h2>
        <p>{t().covered(standing(drill, items).seen, items.length)}</p>
        <div class="study-actions">
          <a class="button" href={href("drills")}>
            {t().others}
          </a>
          <button type="button" class="button primary" onClick={onAgain}>
            {t().more}
          </button>
        </div>
      </section>
    );
  }
  return (
    <>
      <div class="drill-progress">
        <progress aria-label={t().progress} value={at} max={queue.length} />
        {at < first.length ? `${at + 1} / ${first.length}` : t().retrying(at + 1 - first.length, missed.length)}
      </div>
      <QuestionView
        key={at}
        about={{ drill, item, seed: seed + at, repertoire }}
        onMarked={(right) => {
          // The answer was shown a moment ago, so a second try is practice, and no proof of memory.
          if (at >= first.length) return;
          noteAnswer(drill, item, right);
          if (!right) setMissed([...missed, item]);
        }}
        onNext={() => setAt(at + 1)}
      />
    </>
  );
}

export function DrillScreen({ drill }: { drill: Drill }) {
  const repertoire = myRepertoire("drills");
  const asking = useAnswer({ type: "drill_items", drill, repertoire });
  const [round, setRound] = useState(0);
  const items = asking.answer?.items;
  return (
    <div class="page exercise">
      <Heading title={t().drills[drill].name} up={{ path: "drills", title: t().title }}>
        {repertoire && drill !== "checks" && <span class="chip">{t().limited}</span>}
      </Heading>
      {!items ? (
        <Waiting asking={asking} />
      ) : items.length === 0 ? (
        <p>
          {t().nothing} <a href={href("primes")}>{t().limited}</a>
        </p>
      ) : (
        <Round key={round} drill={drill} items={items} repertoire={repertoire} onAgain={() => setRound(round + 1)} />
      )}
    </div>
  );
}
