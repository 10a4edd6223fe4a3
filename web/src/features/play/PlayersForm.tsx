// How many play, and who takes each seat after the first: a computer level, or a person on the same device.
import { Avatar } from "../../board/Avatar";
import { levelName } from "../../board/seating";
import { lookUp } from "../../core/i18n";
import type { SeatSettings } from "../../protocol/messages";
import { Segmented, Select } from "../../ui/controls";
import { t } from "./strings";

const TABLE_SIZES = [2, 3, 4, 5, 6];
const LONGEST_NAME = 16;

interface Props {
  seats: SeatSettings[];
  bots: string[];
  onChange(seats: SeatSettings[]): void;
}

export function PlayersForm({ seats, bots, onChange }: Props) {
  const seatAt = (at: number, seat: SeatSettings) => onChange(seats.map((old, i) => (i === at ? seat : old)));
  const last = seats.at(-1)?.bot;
  const newcomer: SeatSettings = last ? { kind: "bot", bot: last } : { kind: "human" };
  const sharing = seats.filter(({ kind }) => kind === "human").length > 1;
  return (
    <section class="panel">
      <h2>{t().players}</h2>
      <Segmented
        label={t().howMany}
        value={seats.length}
        choices={TABLE_SIZES.map((n) => [n, String(n)] as const)}
        onChange={(length) => onChange(Array.from({ length }, (_, i) => seats[i] ?? newcomer))}
      />
      {seats.map(({ bot, name }, i) =>
        i === 0 && !sharing ? null : (
          <div key={i} class="setup-seat">
            <Avatar bot={bot} />
            {i === 0 ? (
              <b>{t().seat(1)}</b>
            ) : (
              <Select
                label={t().seat(i + 1)}
                help={bot ? lookUp(t().levelHelp, bot) : t().personHelp}
                value={bot ?? ""}
                choices={[...bots.map((level) => [level, levelName(level)] as const), ["", t().person]]}
                onChange={(level) => seatAt(i, level ? { kind: "bot", bot: level } : { kind: "human" })}
              />
            )}
            {!bot && (
              <input
                class="input"
                aria-label={t().nameOf(i + 1)}
                placeholder={t().nameOf(i + 1)}
                maxLength={LONGEST_NAME}
                value={name ?? ""}
                onInput={(event) => seatAt(i, { kind: "human", name: event.currentTarget.value })}
              />
            )}
          </div>
        ),
      )}
    </section>
  );
}
