// Between turns on a shared device. The host sends no hand until the next player asks for theirs.
import { useEffect, useRef } from "preact/hooks";
import { CardRow } from "../cards/CardRow";
import { facesOf } from "../cards/faces";
import { TurnClock } from "./Countdown";
import type { TableSession, TableState } from "./session";
import { t } from "./strings";

interface Props {
  session: TableSession;
  state: TableState;
  seat: number;
  name: string;
}

export function Cover({ session, state, seat, name }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [seat]);
  // The button stands clear of the foot of the screen, where the last player's second tap on Play would land.
  return (
    <section class="cover panel">
      <h2 ref={heading} tabIndex={-1}>
        {t().handOver(name)}
      </h2>
      <button type="button" class="button primary big" onClick={() => session.send({ type: "reveal", seat })}>
        {t().reveal}
      </button>
      <span aria-hidden="true">
        <CardRow faces={facesOf("?????")} />
      </span>
      <p class="muted">
        {t().noPeeking} <TurnClock state={state} />
      </p>
    </section>
  );
}
