// The turn timer as the table sees and hears it.
import { useEffect } from "preact/hooks";
import { LOW_MS, minutes, useElapsed } from "../../table/Countdown";
import { Icon } from "../../ui/Icon";
import { chime, useSound } from "../../ui/sound";
import { fullTurn, paused, started, timeLeft } from "./clock";
import { change, session } from "./state";
import { t } from "./strings";

export function TimeLeft() {
  const { clock } = session.value;
  const left = timeLeft(clock);
  useElapsed(0, clock.since !== undefined && left > 0);
  return (
    <span class={left < LOW_MS ? "judge-time low" : "judge-time"} role="timer" aria-label={t().timer}>
      {left > 0 ? minutes(left) : t().timeUp}
    </span>
  );
}

export function TimerButton() {
  const { clock, turn } = session.value;
  const running = clock.since !== undefined;
  const toggled = () => (timeLeft(clock) === 0 ? started(fullTurn(turn)) : (running ? paused : started)(clock));
  return (
    <div class="judge-timer">
      <TimeLeft />
      <button
        type="button"
        class="button quiet"
        aria-label={running ? t().pause : t().start}
        onClick={() => change({ clock: toggled() })}
      >
        <Icon name={running ? "pause" : "play"} />
      </button>
    </div>
  );
}

/** Rings when the time is up, and stops the clock there. */
export function useAlarm(): void {
  const { clock, turn } = session.value;
  useEffect(() => {
    if (turn === 0 || clock.since === undefined) return;
    const left = timeLeft(clock);
    const timer = setTimeout(() => {
      if (left > 0) chime();
      change({ clock: { left: 0 } });
    }, left);
    return () => clearTimeout(timer);
  }, [clock, turn]);
  useSound(turn > 0);
}
