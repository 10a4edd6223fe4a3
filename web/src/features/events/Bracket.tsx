// The knockout as a tree, from left to right.
import { useLayoutEffect, useRef } from "preact/hooks";
import { bracketOf, currentRound, isBye, isUnplayed, type Slot } from "./draw";
import type { EventView } from "./session";
import { t } from "./strings";
import { knockoutRoundName, nameOf } from "./wording";

interface Props {
  event: EventView;
  /** Rounds among more places than this are left out. */
  most?: number;
  onMatch?(id: number): void;
}

function Tie({ event, slot: { places, match }, onMatch }: Props & { slot: Slot }) {
  const played = match && !isUnplayed(match);
  const score = (side: number) => (match?.state === "sealed" ? "?" : match?.wins[side]);
  const lines = places.map((id, side) => (
    <span
      key={side}
      data-me={(!!event.me && id === event.me.id) || undefined}
      data-lost={id === null || (match?.state === "done" && match.winner !== side) || undefined}
    >
      <bdi>{nameOf(event, id)}</bdi> <b>{played && (match.absent?.[side] ? t().absent : score(side))}</b>{" "}
    </span>
  ));
  return onMatch && match && !isBye(match) ? (
    <button type="button" class="tie" data-state={match.state} onClick={() => onMatch(match.id)}>
      {lines}
    </button>
  ) : (
    <div class="tie" data-state={match?.state}>
      {lines}
    </div>
  );
}

export function Bracket({ most = Number.POSITIVE_INFINITY, ...props }: Props) {
  const { event } = props;
  const among = event.about.rounds[currentRound(event)]?.among;
  const tree = useRef<HTMLElement>(null);
  // A phone has room for two rounds: the one being played, and the one before it.
  useLayoutEffect(() => {
    const column = tree.current?.querySelector<HTMLElement>("[aria-current]");
    if (column) tree.current?.scrollTo({ left: column.offsetLeft - column.offsetWidth });
  }, [among]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard has to be able to do
    <section ref={tree} class="event-scroll bracket" aria-label={t().tabs.bracket} tabIndex={0}>
      {bracketOf(event)
        .filter((slots) => 2 * slots.length <= most)
        .map((slots) => (
          <div key={slots.length} aria-current={2 * slots.length === among || undefined}>
            <h2>{knockoutRoundName(2 * slots.length)}</h2>
            <ol>
              {slots.map((slot, i) => (
                <li key={i}>
                  <Tie {...props} slot={slot} />
                </li>
              ))}
            </ol>
          </div>
        ))}
    </section>
  );
}
