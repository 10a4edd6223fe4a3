// How often the opponent holds an answer to a play, and which answers.
import { useState } from "preact/hooks";
import { t as words } from "../../board/strings";
import { playText } from "../../cards/faces";
import { PlanCards } from "../../cards/PlanCards";
import type { Fields, Odds } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { listText } from "../primes/list";
import { Trouble, useLatest } from "./parts";
import { t } from "./strings";

/** Only a certainty reads as 0% or 100%. */
function finePercent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.00005) return "<0.01%";
  return chance >= 0.99995 ? ">99.99%" : `${(100 * chance).toFixed(2)}%`;
}

function OddsRow({ when, odds }: { when: string; odds?: Odds }) {
  if (!odds) return null;
  return (
    <tr>
      <th scope="row">
        {when} <small>{words().cards(odds.cards)}</small>
      </th>
      <td>
        <b>{odds.exact ? finePercent(odds.beaten) : t().about(`${Math.round(1000 * odds.beaten) / 10}%`)}</b>
        {odds.interval && <small>{odds.interval.map((end) => (100 * end).toFixed(2)).join(" – ")}%</small>}
      </td>
    </tr>
  );
}

interface Props {
  /** With no line, it is of the play on the field. */
  request: Fields<"odds">;
  /** For a play on the field, the opponent is to act: they may have drawn, and may make one of the answers. */
  turn?: { canDraw: boolean; onMove(move: string): void };
}

export function OddsPanel({ request, turn }: Props) {
  const [primes, setPrimes] = useState(request.answers === "primes");
  const [listed, setListed] = useState(false);
  const asking = useAnswer({
    type: "odds",
    ...request,
    answers: primes ? "primes" : "any",
    repertoire: listed ? listText() : undefined,
  });
  const odds = useLatest(asking.answer);
  if (!odds || asking.error) return <Trouble asking={asking} />;
  const named = (turn ? [odds] : [odds, odds.after_draw, odds.after_foul]).find((one) => one?.answers.length);
  return (
    <div class="analysis-odds" aria-busy={!asking.answer}>
      <table>
        <caption>{t().beaten}</caption>
        <tbody>
          <OddsRow when={t().now} odds={odds} />
          {(!turn || turn.canDraw) && <OddsRow when={t().afterDraw} odds={odds.after_draw} />}
          {!turn && <OddsRow when={t().afterFoul} odds={odds.after_foul} />}
        </tbody>
      </table>
      <Switch label={t().primesOnly} value={primes} onChange={setPrimes} />
      {listText() && <Switch label={t().theirList} value={listed} onChange={setListed} />}
      {named && <p class="analysis-word">{t().answers(named.cards, named.more_answers)}</p>}
      <ul>
        {named?.answers.map(({ play, chance }) => (
          <li key={play.text}>
            <b>{finePercent(chance)}</b>
            <PlanCards plays={[play]} />
            {turn && (
              <button
                type="button"
                class="button"
                aria-label={t().make(playText(play))}
                onClick={() => turn.onMove(play.text)}
              >
                <Icon name="play" />
              </button>
            )}
          </li>
        ))}
      </ul>
      <p class="help">{t().oddsHelp}</p>
    </div>
  );
}
