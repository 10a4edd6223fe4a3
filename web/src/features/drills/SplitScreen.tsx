// Splitting a dealt hand against the clock. No number is judged until the split is handed in.
import { useEffect, useRef, useState } from "preact/hooks";
import { type Draft, draftToText, facesIn } from "../../builder/draft";
import { PlayBuilder } from "../../builder/PlayBuilder";
import { handAfter, PlanCards } from "../../cards/PlanCards";
import { errorText } from "../../protocol/errors";
import { host } from "../../protocol/host";
import type { Play, Rank } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Countdown } from "../../table/Countdown";
import { myRepertoire } from "../primes/list";
import { Heading, randomSeed, Waiting } from "../study/parts";
import { type HandedIn, SplitMarking } from "./SplitMarking";
import { t } from "./strings";

const GAMES = [
  { cards: 11, seconds: 60 },
  { cards: 24, seconds: 150 },
];

interface Deal {
  cards: number;
  seconds: number;
  seed: number;
}

function Splitting({
  hand,
  seconds,
  onDone,
}: {
  hand: readonly Rank[];
  seconds: number;
  onDone(split: HandedIn): void;
}) {
  const [since] = useState(() => performance.now());
  const [plays, setPlays] = useState<Play[]>([]);
  const [draft, setDraft] = useState<Draft>([]);
  const [problem, setProblem] = useState("");
  const busy = useRef(false);
  const left = handAfter(hand, plays);
  const handIn = (plan: Play[]) => onDone({ plays: plan, seconds: Math.ceil((performance.now() - since) / 1000) });
  useEffect(() => {
    const timer = setTimeout(() => onDone({ plays }), since + 1000 * seconds - performance.now());
    return () => clearTimeout(timer);
  }, [plays]);

  async function lay(cards: Draft, last = false) {
    if (busy.current || cards.length === 0) return;
    const faces = facesIn(cards);
    const rest = handAfter(left, [{ number: faces }]);
    if (rest.length + faces.length > left.length) return setProblem(errorText({ code: "not_in_hand" }));
    busy.current = true;
    const reply = await host.request({ type: "judge", play: draftToText(cards) });
    busy.current = false;
    if (reply.type === "error") return setProblem(errorText(reply));
    if (reply.verdict === "rejected") return setProblem(errorText({ code: "rejected", reason: reply.reason }));
    if (last || rest.length === 0) return handIn([...plays, reply.play]);
    setPlays([...plays, reply.play]);
    setDraft([]);
    setProblem("");
  }

  return (
    <>
      <section class="panel drill-split" aria-label={t().split.plan}>
        <Countdown label={t().split.clock} ms={1000 * seconds} since={since} warn />
        {plays.length > 0 ? <PlanCards plays={plays} /> : <p class="help">{t().split.first}</p>}
      </section>
      {problem && (
        <p role="alert" class="error">
          {problem}
        </p>
      )}
      <PlayBuilder
        hand={left}
        draft={draft}
        onChange={setDraft}
        onSubmit={lay}
        read={(text) => host.request({ type: "read_for", text, hand: left.join("") })}
        onUnreadable={(error) => setProblem(errorText(error))}
        waiting={draft.length === 0}
        submitLabel={t().split.add}
      >
        <button
          type="button"
          class="button"
          disabled={plays.length === 0}
          onClick={() => {
            setPlays(plays.slice(0, -1));
            setDraft([]);
          }}
        >
          {t().split.undo}
        </button>
        <button type="button" class="button" onClick={() => (draft.length > 0 ? lay(draft, true) : handIn(plays))}>
          {t().split.done}
        </button>
      </PlayBuilder>
    </>
  );
}

function Round({ deal: { cards, seconds, seed }, onNext }: { deal: Deal; onNext(): void }) {
  const asking = useAnswer({ type: "split", cards, seed });
  const [split, setSplit] = useState<HandedIn>();
  const hand = asking.answer?.hand;
  if (!hand) return <Waiting asking={asking} />;
  if (!split) return <Splitting hand={hand} seconds={seconds} onDone={setSplit} />;
  return <SplitMarking seed={seed} hand={hand} split={split} onNext={onNext} />;
}

export function SplitScreen() {
  const [deal, setDeal] = useState<Deal>();
  return (
    <div class="page exercise">
      <Heading title={t().split.name} up={{ path: "drills", title: t().title }}>
        {myRepertoire("drills") && <span class="chip">{t().limited}</span>}
      </Heading>
      {deal ? (
        <Round key={deal.seed} deal={deal} onNext={() => setDeal({ ...deal, seed: randomSeed() })} />
      ) : (
        <section class="panel">
          <p>{t().split.intro}</p>
          <div class="study-actions">
            {GAMES.map((game) => (
              <button
                key={game.cards}
                type="button"
                class="button primary"
                onClick={() => setDeal({ ...game, seed: randomSeed() })}
              >
                {t().split.start(game.cards, game.seconds)}
              </button>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
