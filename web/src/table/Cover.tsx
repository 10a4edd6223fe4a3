// Between turns on a shared device. The host sends no hand until the next player asks for theirs.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameAt, type Sitter } from "../board/seating";
import { CardRow } from "../cards/CardRow";
import { facesOf } from "../cards/faces";
import { TurnClock } from "./Countdown";
import { Sending } from "./Sending";
import type { TableSession, TableState } from "./session";
import { t } from "./strings";

const CALM_MS = 1200;

interface Props {
  session: TableSession;
  state: TableState;
  seat: number;
  sitters: readonly Sitter[];
}

/** False until the screen has been left alone for a moment. */
function useCalm(wanted: boolean): boolean {
  const [calm, setCalm] = useState(false);
  useLayoutEffect(() => {
    if (!wanted || calm) return undefined;
    let timer: number | undefined;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => setCalm(true), CALM_MS);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, wait, { capture: true, signal: listening.signal });
    wait();
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [wanted, calm]);
  return calm || !wanted;
}

export function Cover({ session, state, seat, sitters }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  // Then the device is still with the last player, who may be in the middle of tapping.
  const sudden = session.interrupted.value;
  const calm = useCalm(sudden !== null);
  return (
    <section class={sudden === null ? "cover panel" : "cover panel sudden"}>
      {sudden !== null && <p class="error">{t().outOfTime(nameAt(sitters, sudden))}</p>}
      <h2 ref={heading} tabIndex={-1}>
        {t().handOver(nameAt(sitters, seat))}
      </h2>
      <button
        type="button"
        class="button primary big"
        aria-disabled={!calm}
        onClick={() => calm && session.send({ type: "reveal", seat })}
      >
        {t().reveal}
      </button>
      <span aria-hidden="true">
        <CardRow faces={facesOf("?????")} />
      </span>
      <p class="muted">
        {t().noPeeking} <TurnClock state={state} />
      </p>
      <Sending session={session} />
    </section>
  );
}
