// One player's statistics.
import { PlanCards } from "../../cards/PlanCards";
import { lookUp } from "../../core/i18n";
import type { PlayerStats } from "../../protocol/messages";
import { Icon } from "../../ui/Icon";
import { saveText } from "../../ui/share";
import { replayHref } from "./link";
import { t } from "./statsStrings";
import { percent } from "./wording";

const LONGEST_APART = 12;

type Row = readonly [label: string, tries: number, successes: number];

function Rates({ title, rows, columns = [t().games, t().wins] }: { title: string; rows: Row[]; columns?: string[] }) {
  if (rows.length === 0) return null;
  return (
    <table class="rates">
      <thead>
        <tr>
          {[title, ...columns, t().share].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, tries, successes]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{tries}</td>
            <td>{successes}</td>
            <td>{percent(successes / tries)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const openingRows = (openings: PlayerStats["first_openings"]): Row[] =>
  [...openings]
    .sort((a, b) => b.games - a.games)
    .map(({ kind, games, wins }) => [lookUp(t().openings, kind) ?? kind, games, wins]);

function sizeRows({ sizes }: PlayerStats): Row[] {
  const rows = new Map<string, Row>();
  for (const { cards, plays, fouls } of sizes) {
    const label = t().cards(Math.min(cards, LONGEST_APART + 1), cards > LONGEST_APART);
    const [, laid = 0, stood = 0] = rows.get(label) ?? [];
    rows.set(label, [label, laid + plays + fouls, stood + plays]);
  }
  return [...rows.values()];
}

interface Props {
  stats: PlayerStats;
  /** Those that were counted, in order. */
  records: readonly string[];
}

function Habits({ stats, records }: Props) {
  return (
    <section class="panel">
      <h2>{t().habits}</h2>
      {stats.habits.length === 0 && <p class="muted">{t().noHabits}</p>}
      {stats.habits.map(({ kind, times, game, turn, laid, right }, i) => (
        <div key={i} class="habit">
          <p>
            <span class="chip">{t().times(times)}</span> {lookUp(t().habit, kind)}
          </p>
          <div class="row">
            {laid && <PlanCards plays={[laid]} />}
            {right && t().right}
            {right && <PlanCards plays={[right]} />}
            <a href={replayHref(records[game - 1] ?? "", turn)}>{t().seeLast}</a>
          </div>
        </div>
      ))}
    </section>
  );
}

function Favourites({ favourites, numbers }: PlayerStats) {
  if (numbers.length === 0) return null;
  const save = () => saveText("sosu-primes.txt", numbers.map(({ text }) => `${text}\n`).join(""));
  return (
    <section class="panel">
      <h2>{t().favourites}</h2>
      <ul class="favourites">
        {favourites.map(({ play, games }) => (
          <li key={play.text}>
            <PlanCards plays={[play]} />
            <small>{t().inGames(games)}</small>
          </li>
        ))}
      </ul>
      <button type="button" class="button small" onClick={save}>
        <Icon name="save" />
        {t().saveList(numbers.length)}
      </button>
    </section>
  );
}

export function PlayerSheet({ stats, records }: Props) {
  const seats = stats.seats.map(({ seat, games, wins }): Row => [t().seat(seat), games, wins]);
  return (
    <>
      <section class="panel">
        <Rates title={t().results} rows={seats.length > 1 ? [[t().all, stats.games, stats.wins], ...seats] : seats} />
        <Rates title={t().firstOpenings} rows={openingRows(stats.first_openings)} />
        <Rates title={t().laterOpenings} rows={openingRows(stats.later_openings)} />
      </section>
      <Habits stats={stats} records={records} />
      <section class="panel">
        <h2>{t().moves}</h2>
        <p>
          {t().turns(stats.turns, stats.draws, stats.passes, stats.fouls)} {t().guesses(stats.failed_guesses)}{" "}
          {stats.all_outs > 0 && t().allOuts(stats.all_outs_stood, stats.all_outs)}
        </p>
        <Rates title={t().sizes} columns={[t().laid, t().stood]} rows={sizeRows(stats)} />
      </section>
      <Favourites {...stats} />
    </>
  );
}
