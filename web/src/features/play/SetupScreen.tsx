// Everything behind the Play button. Each choice is saved as it is made.
import { errorText } from "../../protocol/errors";
import { ClockForm } from "../../setup/ClockForm";
import { RulesForm } from "../../setup/RulesForm";
import { FIRST_SETUP, type Setup } from "../../setup/setup";
import { useOptions } from "../../setup/useOptions";
import { Segmented, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { listText, withMyPrimes } from "../primes/list";
import { UseSwitch } from "../primes/UseSwitch";
import { offerGame, setup } from "./current";
import { gameLink } from "./link";
import { PlayersForm } from "./PlayersForm";
import { t } from "./strings";

const change = (changes: Partial<Setup>) => setup.set({ ...setup.value, ...changes });

export function SetupScreen() {
  const { rules, seats, clock, assist, pace } = setup.value;
  const { options, error } = useOptions(rules, seats.length);
  return (
    <div class="page setup">
      <h1>{t().settings}</h1>
      {options ? (
        <>
          <PlayersForm seats={seats} bots={options.bots} onChange={(seats) => change({ seats })} />
          <RulesForm rules={rules} options={options} onChange={(rules) => change({ rules })} />
          <ClockForm clock={clock} onChange={(clock) => change({ clock })} />
          <section class="panel">
            <h2>{t().help}</h2>
            <Switch label={t().assist} help={t().assistHelp} value={assist} onChange={(assist) => change({ assist })} />
            {listText() && assist && <UseSwitch use="hints" />}
            {listText() && seats.some(({ bot }) => bot) && <UseSwitch use="bot" />}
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
          onClick={() => offerGame({ settings: withMyPrimes(setup.value) })}
        >
          {t().play}
        </button>
      </div>
    </div>
  );
}
