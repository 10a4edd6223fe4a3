// Everything behind the Play button. Each choice is saved as it is made.
import { Avatar } from "../../board/Avatar";
import { levelName } from "../../board/seating";
import { lookUp } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { SeatSettings } from "../../protocol/messages";
import { ClockForm } from "../../setup/ClockForm";
import { RulesForm } from "../../setup/RulesForm";
import { FIRST_SETUP, type Setup } from "../../setup/setup";
import { useOptions } from "../../setup/useOptions";
import { Segmented, Select, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { setup, startGame } from "./current";
import { gameLink } from "./link";
import { t } from "./strings";

const TABLE_SIZES = [2, 3, 4, 5, 6];

const change = (changes: Partial<Setup>) => setup.set({ ...setup.value, ...changes });

function PlayersForm({ seats, bots }: { seats: SeatSettings[]; bots: string[] }) {
  const seatAt = (at: number, seat: SeatSettings) => change({ seats: seats.map((old, i) => (i === at ? seat : old)) });
  const newcomer: SeatSettings = { kind: "bot", bot: seats.at(-1)?.bot ?? "weak" };
  return (
    <section class="panel">
      <h2>{t().players}</h2>
      <Segmented
        label={t().howMany}
        value={seats.length}
        choices={TABLE_SIZES.map((n) => [n, String(n)] as const)}
        onChange={(length) => change({ seats: Array.from({ length }, (_, i) => seats[i] ?? newcomer) })}
      />
      {seats.map(
        ({ bot }, i) =>
          i > 0 && (
            <div key={i} class="setup-seat">
              <Avatar bot={bot} />
              <Select
                label={t().cpu(i + 1)}
                help={lookUp(t().levelHelp, bot)}
                value={bot ?? ""}
                choices={bots.map((level) => [level, levelName(level)] as const)}
                onChange={(level) => seatAt(i, { kind: "bot", bot: level })}
              />
            </div>
          ),
      )}
    </section>
  );
}

export function SetupScreen() {
  const { rules, seats, clock, assist, pace } = setup.value;
  const { options, error } = useOptions(rules, seats.length);
  return (
    <div class="page setup">
      <h1>{t().settings}</h1>
      {options ? (
        <>
          <PlayersForm seats={seats} bots={options.bots} />
          <RulesForm rules={rules} options={options} onChange={(rules) => change({ rules })} />
          <ClockForm clock={clock} onChange={(clock) => change({ clock })} />
          <section class="panel">
            <h2>{t().help}</h2>
            <Switch label={t().assist} help={t().assistHelp} value={assist} onChange={(assist) => change({ assist })} />
            <Segmented
              label={t().pace}
              value={pace}
              choices={[
                [2500, t().paces.slow],
                [FIRST_SETUP.pace, t().paces.usual],
                [400, t().paces.fast],
              ]}
              onChange={(pace) => change({ pace })}
            />
          </section>
        </>
      ) : (
        !error && <p class="muted">{t().loading}</p>
      )}
      <div class="setup-go">
        {error && (
          <p role="alert" class="error">
            {errorText(error)}
          </p>
        )}
        <button type="button" class="button" disabled={!!error} onClick={() => copyText(gameLink(setup.value))}>
          <Icon name="link" />
          {t().copyLink}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!!error}
          onClick={() => startGame({ settings: setup.value })}
        >
          {t().play}
        </button>
      </div>
    </div>
  );
}
