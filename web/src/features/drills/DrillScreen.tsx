// A round of one drill. What was missed comes once more at its end.
import { useMemo, useState } from "preact/hooks";
import { href } from "../../core/router";
import type { Drill } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { entries, myRepertoire, repertoireOf } from "../primes/list";
import { selectionIn } from "../primes/selection";
import { Heading, randomSeed, takeFocus, Waiting } from "../study/parts";
import { QuestionView } from "./QuestionView";
import { noteAnswer, roundOf, standing } from "./schedule";
import { t } from "./strings";
import "./drills.css";

const SKILLS: Drill[] = ["checks", "largest"];

interface RoundProps {
  drill: Drill;
  items: string[];
  repertoire?: string;
  onAgain(): void;
}

function shuffled(items: readonly string[]): string[] {
  const lots = items.map((item) => ({ item, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}

function Round({ drill, items, repertoire, onAgain }: RoundProps) {
  // The syllabus has an order to learn in. A player's own numbers have none, and would begin with the easiest.
  const [first] = useState(() => roundOf(drill, repertoire && !SKILLS.includes(drill) ? shuffled(items) : items));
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

export function DrillScreen({ drill, params }: { drill: Drill; params: URLSearchParams }) {
  const selection = selectionIn(params);
  const selected = useMemo(() => selection && repertoireOf(selection.entries), [entries.value]);
  const repertoire = selected ?? myRepertoire("drills");
  const ownPrimes = drill === "primes" && repertoire !== undefined;
  const asking = useAnswer({ type: "drill_items", drill, repertoire });
  const [round, setRound] = useState(0);
  const items = asking.answer?.items;
  return (
    <div class="page exercise">
      <Heading title={ownPrimes ? t().limited : t().drills[drill].name} up={{ path: "drills", title: t().title }}>
        {repertoire && !ownPrimes && drill !== "checks" && <span class="chip">{t().limited}</span>}
        {drill === "primes" && selection?.name && <span class="chip">{selection.name}</span>}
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
