// Choosing a table's clocks.
import { strings } from "../core/i18n";
import type { ClockSettings } from "../protocol/messages";
import { Select } from "../ui/controls";
import "./setup.css";

const t = strings(
  {
    title: "Clock",
    off: "Off",
    seconds: (n: number) => `${n} s`,
    minutes: (n: number) => `${n} min`,
    turn: "Time for a turn",
    more: "More clocks",
    study: "Time to study the hand",
    bank: "Time bank",
    game: "Time for the game",
    help: {
      turn: "A minute is usual.",
      study: "Before the first turn.",
      bank: "Each player's own, used up first.",
      game: "Then the fewest cards win.",
      suddenDeath: "With no time for a turn, using up the bank always loses.",
    },
    timeout: "Running out of time",
    pass: "Is a pass",
    loss: "Loses the game",
  },
  {
    title: "時間",
    off: "なし",
    seconds: (n) => `${n}秒`,
    minutes: (n) => `${n}分`,
    turn: "1手の制限時間",
    more: "細かい時間設定",
    study: "シンキングタイム",
    bank: "持ち時間",
    game: "ゲームの制限時間",
    help: {
      turn: "大会では1分が一般的です。",
      study: "最初の手番の前に、手札を考える時間です。",
      bank: "1手の制限時間より先に消費します。",
      game: "過ぎたら、手札の少ない人の勝ちです。",
      suddenDeath: "1手の制限時間がないときは、持ち時間を使い切ると負けです。",
    },
    timeout: "時間切れのとき",
    pass: "パスになる",
    loss: "負けになる",
  },
);

const SECONDS = {
  turn: [0, 10, 15, 30, 60, 90, 120, 180],
  study: [0, 15, 30, 60, 120, 180],
  bank: [0, 60, 180, 300, 600, 900],
  game: [0, 300, 600, 900, 1200, 1800, 3600],
};

export const duration = (seconds: number): string =>
  seconds === 0 ? t().off : seconds % 60 === 0 ? t().minutes(seconds / 60) : t().seconds(seconds);

interface SelectProps {
  kind: keyof typeof SECONDS;
  seconds: number;
  onChange(seconds: number): void;
}

export function ClockSelect({ kind, seconds, onChange }: SelectProps) {
  const choices = SECONDS[kind].map((seconds) => [seconds, duration(seconds)] as const);
  return <Select label={t()[kind]} help={t().help[kind]} value={seconds} choices={choices} onChange={onChange} />;
}

/** With no time for each turn, nothing is left once the bank is. */
export const losesOnTime = ({ turn, bank, timeout }: ClockSettings): boolean => (turn ? timeout === "loss" : !!bank);

export function ClockForm({ clock, onChange }: { clock: ClockSettings; onChange(clock: ClockSettings): void }) {
  const select = (key: keyof typeof SECONDS) => (
    <ClockSelect kind={key} seconds={clock[key] ?? 0} onChange={(seconds) => onChange({ ...clock, [key]: seconds })} />
  );
  const suddenDeath = !clock.turn && losesOnTime(clock);
  const others = [clock.study, clock.bank, clock.game].flatMap((seconds) => (seconds ? [duration(seconds)] : []));
  return (
    <section class="panel">
      <h2>{t().title}</h2>
      {select("turn")}
      <details class="more">
        <summary>
          {t().more} {others.length > 0 && <span class="chip">{others.join(" · ")}</span>}
        </summary>
        <div>
          {select("study")}
          {select("bank")}
          {select("game")}
          <Select<"pass" | "loss">
            label={t().timeout}
            help={suddenDeath && t().help.suddenDeath}
            value={suddenDeath ? "loss" : (clock.timeout ?? "pass")}
            choices={(suddenDeath ? (["loss"] as const) : (["pass", "loss"] as const)).map((is) => [is, t()[is]])}
            onChange={(timeout) => onChange({ ...clock, timeout })}
          />
        </div>
      </details>
    </section>
  );
}
