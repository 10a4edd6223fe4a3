// The engine's best choices. Each answer is followed by a request for more thought.
import { useLayoutEffect, useState } from "preact/hooks";
import { CardRow } from "../../cards/CardRow";
import { faceOf, playText } from "../../cards/faces";
import { handAfter, PlanCards } from "../../cards/PlanCards";
import type { Choice, Fields, Play, Rank } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Icon } from "../../ui/Icon";
import { percent } from "../review/wording";
import { Trouble, useLatest } from "./parts";
import { t } from "./strings";

const UNASKED_EFFORT = 2;
const MOST_EFFORT = 3;
const LEAST_SHOWN_BRANCH = 0.03;

interface Props {
  hand: readonly Rank[];
  onMove(move: string): void;
  /** Of the last of these plays. */
  onOdds?(line: Play[]): void;
}

function moveOf(choice: Choice): { text: string; name: string } {
  if (choice.type === "play") return { text: choice.play.text, name: playText(choice.play) };
  if (choice.type === "discard")
    return { text: `S(${choice.cards.join("")})`, name: `${t().discard} ${choice.cards.join("")}` };
  return choice.type === "draw" ? { text: "D", name: t().draw } : { text: "%", name: t().pass };
}

function PlayChoice({ choice, hand, onOdds }: Props & { choice: Choice & { type: "play" } }) {
  const { legal_chance, branches, plan, play } = choice;
  const opening = branches.length > 0 ? plan.slice(0, choice.opening) : plan.length > 0 ? plan : [play];
  const oddsOf = (line: Play[], from: number) => onOdds && ((i: number) => onOdds(line.slice(0, from + i + 1)));
  return (
    <>
      <div>
        <PlanCards
          plays={opening}
          hand={branches.length === 0 && legal_chance > 0 ? hand : undefined}
          onOdds={legal_chance > 0 ? oddsOf(opening, 0) : undefined}
        />
        {legal_chance < 1 && <p class="help">{legal_chance > 0 ? t().guess(percent(legal_chance)) : t().onPurpose}</p>}
      </div>
      <dl>
        {branches.map(
          ({ reply, chance, plan }) =>
            chance >= LEAST_SHOWN_BRANCH && (
              <div key={reply}>
                <dt>
                  {t().replies[reply]} <span>{percent(chance)}</span>
                </dt>
                <dd>
                  {reply !== "stopped" && (
                    <PlanCards
                      plays={plan}
                      hand={handAfter(hand, opening)}
                      // Any other reply changes the hand that the odds would be against.
                      onOdds={reply === "passed" ? oddsOf([...opening, ...plan], opening.length) : undefined}
                    />
                  )}
                </dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

function ChoiceRow(props: Props & { choice: Choice }) {
  const { choice, onMove } = props;
  const move = moveOf(choice);
  return (
    <li>
      <b class={choice.sure ? "analysis-chance sure" : "analysis-chance"} style={{ "--chance": choice.chance }}>
        {choice.sure ? t().sure : percent(choice.chance)} {!choice.sure && <small>{t().toWin}</small>}
      </b>
      <button type="button" class="button" aria-label={t().make(move.name)} onClick={() => onMove(move.text)}>
        <Icon name="play" />
      </button>
      {choice.type === "play" ? (
        <PlayChoice {...props} choice={choice} />
      ) : (
        <div class="analysis-word">
          {t()[choice.type]} {choice.type === "discard" && <CardRow faces={choice.cards.map(faceOf)} />}
        </div>
      )}
    </li>
  );
}

export function Choices(props: Props & { request: Fields<"plan"> }) {
  const [effort, setEffort] = useState(0);
  const asking = useAnswer({ type: "plan", ...props.request, effort });
  const choices = useLatest(asking.answer)?.choices;
  const proved = !!choices?.[0]?.sure;
  const done = !!asking.answer && (effort >= UNASKED_EFFORT || (proved && choices.length === 1));
  useLayoutEffect(() => {
    if (asking.answer && !done) setEffort(effort + 1);
  }, [asking.answer]);
  return (
    <section class="panel analysis-choices" aria-label={t().tabs.best} aria-busy={!done && !asking.error}>
      <div class="analysis-depth">
        <span>{done ? t().depth : t().thinking}</span>
        <progress aria-label={t().depth} value={effort + Number(done)} max={MOST_EFFORT + 1} />
        <button
          type="button"
          class="button small"
          disabled={!done || proved || effort === MOST_EFFORT}
          onClick={() => setEffort(effort + 1)}
        >
          {t().deeper}
        </button>
      </div>
      {asking.error && <Trouble asking={asking} />}
      <ol>
        {choices?.map((choice) => (
          <ChoiceRow key={moveOf(choice).text} {...props} choice={choice} />
        ))}
      </ol>
      {choices && <p class="help">{t().choicesHelp}</p>}
    </section>
  );
}
