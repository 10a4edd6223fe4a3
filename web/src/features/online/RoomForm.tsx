// A room's settings, for making one and for changing it between games.
import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/Avatar";
import { levelName } from "../../board/seating";
import { lookUp } from "../../core/i18n";
import type { HostError, RoomOptions, SeatSettings, Settings } from "../../protocol/messages";
import { ClockForm } from "../../setup/ClockForm";
import { RulesForm } from "../../setup/RulesForm";
import type { Setup } from "../../setup/setup";
import { useOptions } from "../../setup/useOptions";
import { Segmented, Select, Switch } from "../../ui/controls";
import { t as playWords } from "../play/strings";
import { Problem } from "./fields";
import { MatchLength } from "./MatchLength";
import type { RoomSetup } from "./memory";
import { t } from "./strings";

const TABLE_SIZES = [2, 3, 4, 5, 6];
const PERSON: SeatSettings = { kind: "human" };

interface SeatsProps {
  seats: SeatSettings[];
  bots: string[];
  onChange(seats: SeatSettings[]): void;
}

function SeatChoices({ seats, bots, onChange }: SeatsProps) {
  const choices = [["", t().friend] as const, ...bots.map((bot) => [bot, `CPU ${levelName(bot)}`] as const)];
  const choose = (at: number, bot: string) =>
    onChange(seats.map((old, seat) => (seat !== at ? old : bot ? { kind: "bot", bot } : PERSON)));
  // One seat always stays a person's, for whoever is filling this in.
  const kept = seats.findIndex(({ kind }) => kind === "human");
  return (
    <>
      <Segmented
        label={playWords().howMany}
        value={seats.length}
        choices={TABLE_SIZES.map((size) => [size, `${size}`] as const)}
        onChange={(length) => onChange(Array.from({ length }, (_, seat) => seats[seat] ?? PERSON))}
      />
      {seats.map(
        ({ bot = "" }, seat) =>
          seat !== kept && (
            <div key={seat} class="setup-seat">
              <Avatar bot={bot || undefined} />
              <Select
                label={playWords().seat(seat + 1)}
                help={bot ? lookUp(playWords().levelHelp, bot) : t().friendHelp}
                value={bot}
                choices={choices}
                onChange={(level) => choose(seat, level)}
              />
            </div>
          ),
      )}
    </>
  );
}

type Terms = Pick<RoomOptions, "first" | "timed_draws">;

interface TermsProps {
  settings: Pick<Settings, "clock" | "assist">;
  room: Terms;
  onSettings(changes: { assist: boolean }): void;
  onRoom(changes: Partial<Terms>): void;
}

/** How each game of a match is played, in a room or at an event. */
export function MatchTerms({ settings, room, onSettings, onRoom }: TermsProps) {
  return (
    <>
      <Segmented<RoomOptions["first"]>
        label={t().first}
        value={room.first}
        choices={[
          ["alternate", t().firsts.alternate],
          ["loser", t().firsts.loser],
        ]}
        onChange={(first) => onRoom({ first })}
      />
      {!!settings.clock?.game && (
        <Switch
          label={t().timedDraws}
          help={t().timedDrawsHelp}
          value={!!room.timed_draws}
          onChange={(timed_draws) => onRoom({ timed_draws })}
        />
      )}
      <Switch
        label={playWords().assist}
        help={t().assistHelp}
        value={!!settings.assist}
        onChange={(assist) => onSettings({ assist })}
      />
    </>
  );
}

interface Props {
  value: RoomSetup;
  onChange(value: RoomSetup): void;
  submitLabel: string;
  onSubmit(): void;
  /** Why the host turned the last submission down. */
  refusal?: HostError | null;
  busy?: boolean;
  /** Above the seats. */
  children?: ComponentChildren;
}

export function RoomForm({
  value: { settings, room },
  onChange,
  submitLabel,
  onSubmit,
  refusal,
  busy,
  children,
}: Props) {
  const { options, error } = useOptions(settings.rules, settings.seats.length);
  const change = (changes: Partial<Setup>) => onChange({ settings: { ...settings, ...changes }, room });
  const changeRoom = (changes: Partial<RoomOptions>) => onChange({ settings, room: { ...room, ...changes } });
  if (!options) return error ? <Problem error={error} /> : <p class="muted">{playWords().loading}</p>;
  return (
    <>
      <section class="panel">
        <h2>{playWords().players}</h2>
        {children}
        <SeatChoices seats={settings.seats} bots={options.bots} onChange={(seats) => change({ seats })} />
        <Switch
          label={t().listed}
          help={t().listedHelp}
          value={room.listed}
          onChange={(listed) => changeRoom({ listed })}
        />
      </section>
      <RulesForm rules={settings.rules} options={options} onChange={(rules) => change({ rules })} />
      <ClockForm clock={settings.clock} onChange={(clock) => change({ clock })} />
      <section class="panel">
        <h2>{t().match}</h2>
        <MatchLength value={room} onChange={changeRoom} />
        <MatchTerms settings={settings} room={room} onSettings={change} onRoom={changeRoom} />
      </section>
      <div class="setup-go">
        <Problem error={error ?? refusal} />
        <button type="button" class="button primary" disabled={!!error || busy} onClick={onSubmit}>
          {submitLabel}
        </button>
      </div>
    </>
  );
}
