// Every result at a glance. A round robin has a column for each opponent, and a Swiss one for each round.
import type { Match } from "../../protocol/messages";
import { groupsOf, inKnockout, isBye, isUnplayed, matchesOf, opponentIn } from "./draw";
import type { EventView, Ranked } from "./session";
import { t } from "./strings";
import { blockLetter, pairText } from "./wording";

/** A wider table cannot be read. */
const LARGEST_GROUP = 32;

export function hasCrossTable(event: EventView): boolean {
  const { format } = event.about.event;
  if (format === "knockout" || !event.matches.has(0)) return false;
  return format === "swiss" || groupsOf(event).every((group) => group.length <= LARGEST_GROUP);
}

interface Props {
  event: EventView;
  onMatch?(id: number): void;
}

function Cell({ event, match, id, against, onMatch }: Props & { match: Match; id: number; against?: number }) {
  if (isBye(match)) return <td data-outcome="won">{t().bye}</td>;
  const side = match.sides.indexOf(id);
  const lost = match.absent?.[side] || match.winner === 1 - side;
  const outcome = match.state !== "done" ? "open" : lost ? "lost" : match.winner === side ? "won" : "drawn";
  const known = match.state === "sealed" ? "?–?" : `${match.wins[side]}–${match.wins[1 - side]}`;
  const score = isUnplayed(match) ? "…" : known;
  const text = (
    <>
      {score}
      {against && <small>{t().against(against)}</small>}
    </>
  );
  return (
    <td data-outcome={outcome}>
      {onMatch ? (
        <button type="button" title={pairText(event, match.sides)} onClick={() => onMatch(match.id)}>
          {text}
        </button>
      ) : (
        text
      )}
    </td>
  );
}

export function Grid({ event, rows, onMatch }: Props & { rows: Ranked[] }) {
  const swiss = event.about.event.format === "swiss";
  const numbers = new Map<number | null, number>(rows.map(({ id }, i) => [id, i + 1]));
  const columns = (swiss ? event.about.rounds : rows).map((_, i) => i + 1);
  const cells = new Map<string, Match>();
  for (const match of matchesOf(event, ({ round }) => !inKnockout(event, round))) {
    for (const id of match.sides.filter((id) => id !== null)) {
      cells.set(`${id} ${swiss ? match.round + 1 : numbers.get(opponentIn(match.sides, id))}`, match);
    }
  }
  const block = rows[0]?.block;
  const caption = block === undefined ? t().tabs.cross : t().block(blockLetter(block));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard has to be able to do
    <section class="event-scroll" aria-label={caption} tabIndex={0}>
      <table class="cross">
        <caption class={block === undefined ? "sr-only" : undefined}>{caption}</caption>
        <thead>
          <tr>
            <th>{t().name}</th>
            <th>{t().columns.points}</th>
            {columns.map((n) => (
              <th key={n}>{swiss ? t().shortRound(n) : n}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, points }, row) => (
            <tr key={id} data-me={id === event.me?.id || undefined}>
              <th scope="row">
                <small>{row + 1}</small> <bdi>{name}</bdi>
              </th>
              <td>
                <b>{points}</b>
              </td>
              {columns.map((n) => {
                const match = cells.get(`${id} ${n}`);
                if (!match) return <td key={n} data-outcome={!swiss && n === row + 1 ? "self" : undefined} />;
                const against = swiss ? numbers.get(opponentIn(match.sides, id)) : undefined;
                return <Cell key={n} event={event} match={match} id={id} against={against} onMatch={onMatch} />;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function CrossTable(props: Props) {
  return (
    <>
      {groupsOf(props.event).map((rows, block) => (
        <Grid key={block} {...props} rows={rows} />
      ))}
    </>
  );
}
