// Clocks as the player sees them. The host keeps the real time: these only count down from its last word.
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import type { TableState } from "./session";
import { t } from "./strings";

export const LOW_MS = 10_000;

export function useElapsed(since: number, running: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => redraw((n) => n + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return running ? performance.now() - since : 0;
}

export function minutes(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

interface Props {
  label: string;
  ms: number;
  since: number;
  running?: boolean;
  /** A bank, which runs down before `ms` does. */
  bank?: number;
  /** Tell screen readers when time is short. */
  warn?: boolean;
}

export function Countdown({ label, ms, since, running = true, bank = 0, warn }: Props) {
  const elapsed = useElapsed(since, running);
  const left = bank + ms - elapsed;
  const low = running && left <= LOW_MS;
  return (
    <span class={low ? "chip countdown low" : "chip countdown"}>
      <Icon name="clock" />
      <span role="timer" aria-label={label}>
        {bank > elapsed && ms > 0 ? `${minutes(bank - elapsed)} + ${minutes(ms)}` : minutes(left)}
      </span>
      {warn && (
        <span class="sr-only" aria-live="assertive">
          {low && t().hurry}
        </span>
      )}
    </span>
  );
}

/** The clock that the table is waiting on: the time to study, or the turn's. */
export function TurnClock({ state: { clock, view, receivedAt } }: { state: TableState }) {
  if (!clock || view.end) return null;
  const common = { label: t().turnClock, since: receivedAt, running: !clock.paused };
  if (clock.study !== undefined) return <Countdown {...common} ms={clock.study} />;
  const bank = clock.banks?.[view.to_act];
  if (clock.turn === undefined && bank === undefined) return null;
  return <Countdown {...common} ms={clock.turn ?? 0} bank={bank} warn={view.to_act === view.seat} />;
}
