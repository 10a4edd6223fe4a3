// The table of ranks, and the winners once it is final.
import type { Entrant } from "../../protocol/messages";
import { Icon } from "../../ui/Icon";
import { groupsOf } from "./draw";
import { EntrantName } from "./parts";
import type { EventView, Ranked } from "./session";
import { t } from "./strings";
import { blockLetter } from "./wording";

const PODIUM_PLACES = 3;
const MOST_ON_PODIUM = 8;

type Column = [heading: string, cell: (entrant: Entrant) => string | number];

function columnsOf({ about: { event: setup }, ranking }: EventView): Column[] {
  const tally = (key: "matches" | "games"): Column => {
    const draws = ranking.some((entrant) => entrant[key][1] > 0);
    return [
      `${t().columns[key]}\n${draws ? t().columns.withDraws : t().columns.noDraws}`,
      (entrant) => entrant[key].filter((_, i) => draws || i !== 1).join("–"),
    ];
  };
  const signed = (n = 0) => (n > 0 ? "+" : "") + n.toFixed(2).replace("-", "−");
  const columns: (Column | false)[] = [
    setup.format !== "knockout" && [t().columns.points, ({ points }) => points],
    setup.duplicate && [t().columns.field, ({ versus_field }) => signed(versus_field)],
    setup.format === "swiss" && [t().columns.opponents, ({ opponents = 0 }) => opponents],
    // A phone has no room for it beside both tie-breaks, and the points say as much.
    !(setup.duplicate && setup.format === "swiss") && tally("matches"),
    tally("games"),
  ];
  return columns.filter((column) => column !== false);
}

interface Props {
  event: EventView;
  onEntrant?(id: number): void;
}

export function RankTable({ event, rows, onEntrant }: Props & { rows: Ranked[] }) {
  const columns = columnsOf(event);
  const block = rows[0]?.block;
  return (
    <table class="standings">
      <caption class={block === undefined ? "sr-only" : undefined}>
        {block === undefined ? t().tabs.standings : t().block(blockLetter(block))}
      </caption>
      <thead>
        <tr>
          <th>{t().columns.rank}</th>
          <th>{t().name}</th>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entrant) => (
          <tr key={entrant.id} data-me={entrant.id === event.me?.id || undefined}>
            <td>{entrant.rank}</td>
            <th scope="row">
              {onEntrant ? (
                <button type="button" onClick={() => onEntrant(entrant.id)}>
                  <EntrantName entrant={entrant} />
                </button>
              ) : (
                <EntrantName entrant={entrant} />
              )}
            </th>
            {columns.map(([heading, cell]) => (
              <td key={heading}>{cell(entrant)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings(props: Props) {
  return (
    <>
      {groupsOf(props.event).map((rows, block) => (
        <RankTable key={block} {...props} rows={rows} />
      ))}
    </>
  );
}

export function Podium({ event: { about, ranking } }: Props) {
  const best = ranking.filter(({ rank }) => rank > 0 && rank <= PODIUM_PLACES);
  // An event that was cut short may have separated nobody.
  if (about.phase !== "finished" || about.stopped || best.length === 0) return null;
  return (
    <section class="felt podium" aria-label={t().winners}>
      <Icon name="trophy" />
      {best.slice(0, MOST_ON_PODIUM).map(({ id, rank, name }) => (
        <p key={id} data-rank={rank}>
          <small>{t().place(rank)}</small> <bdi>{name}</bdi>
        </p>
      ))}
    </section>
  );
}
