// The engine's mark for a split, beside its own splits of the hand.
import { faultText } from "../../board/wording";
import { digitsOf } from "../../cards/faces";
import { PlanCards } from "../../cards/PlanCards";
import type { Play, Rank } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { MathText } from "../../ui/MathText";
import { boardLink } from "../analysis/link";
import { myRepertoire } from "../primes/list";
import { percent } from "../review/wording";
import { takeFocus, Waiting } from "../study/parts";
import { t } from "./strings";

export interface HandedIn {
  plays: Play[];
  /** Unset if the time ran out. */
  seconds?: number;
}

interface Props {
  seed: number;
  hand: readonly Rank[];
  split: HandedIn;
  onNext(): void;
}

function SplitRow({ hand, plays, chance }: { hand: readonly Rank[]; plays: Play[]; chance?: number }) {
  return (
    <div class="drill-split-row">
      <b>{chance !== undefined && percent(chance)}</b>
      <PlanCards plays={plays} hand={chance === undefined ? undefined : hand} />
    </div>
  );
}

export function SplitMarking({ seed, hand, split: { plays, seconds }, onNext }: Props) {
  const repertoire = myRepertoire("drills");
  const asking = useAnswer({
    type: "split_mark",
    cards: hand.length,
    seed,
    line: plays.map(({ text }) => text),
    repertoire,
  });
  if (!asking.answer) return <Waiting asking={asking} />;
  const { mark, own, models, play, fault } = asking.answer;
  const words = t().split;
  return (
    <section class={`panel outcome ${mark === "best" || mark === "good" ? "good" : "bad"}`}>
      <h2 ref={takeFocus} tabIndex={-1}>
        {words.marks[mark]} <span class="chip">{seconds === undefined ? words.late : words.took(seconds)}</span>
      </h2>
      {plays.length > 0 && <SplitRow hand={hand} plays={plays} chance={fault ? undefined : own.chance} />}
      {play && fault && (
        <p class="error">
          <MathText text={faultText(fault, digitsOf(play.number))} />
        </p>
      )}
      <h3>{words.engine}</h3>
      {models.map(({ plan, chance }, i) => (
        <SplitRow key={i} hand={hand} plays={plan} chance={chance} />
      ))}
      <p class="help">{models.length > 0 ? words.help : words.noModel}</p>
      <div class="study-actions">
        <a class="button" href={boardLink({ hand: hand.join("") }, { level: "strong", list: repertoire ? "on" : "" })}>
          {words.board}
        </a>
        <button type="button" class="button primary" onClick={onNext}>
          {words.next}
        </button>
      </div>
    </section>
  );
}
