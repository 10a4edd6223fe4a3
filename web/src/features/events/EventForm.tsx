// An event's settings, for making one and for changing it before it starts. What most organisers leave alone is folded.
import { EVENT_FORMATS, type EventSetup } from "../../protocol/messages";
import { ClockForm } from "../../setup/ClockForm";
import { RulesForm } from "../../setup/RulesForm";
import { useOptions } from "../../setup/useOptions";
import { Segmented, Select, Switch } from "../../ui/controls";
import { GAME_COUNTS, MatchLength, WIN_COUNTS } from "../online/MatchLength";
import { MatchTerms } from "../online/RoomForm";
import { t as onlineWords } from "../online/strings";
import { matchText } from "../online/wording";
import { Refusal, TextField } from "./parts";
import { PRESETS } from "./presets";
import { t } from "./strings";
import { eventErrorText, termsText } from "./wording";

const LONGEST_TITLE = 60;
const SWISS_ROUNDS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16];
const BLOCK_COUNTS = [1, 2, 3, 4, 6, 8, 12, 16, 32, 64];
const ADVANCING = [1, 2, 3, 4, 8];

interface Editing {
  setup: EventSetup;
  change(changes: Partial<EventSetup>): void;
}

type Count = "games" | "wins" | "late_wins" | "rounds" | "blocks" | "advance";

function Shape({ setup, change }: Editing) {
  const select = (key: Count, label: string, values: number[], text: (n: number) => string = String) => (
    <Select
      label={label}
      value={setup[key]}
      choices={values.map((n) => [n, text(n)] as const)}
      onChange={(n) => change({ [key]: n })}
    />
  );
  const { format } = setup;
  return (
    <>
      {format === "swiss" && select("rounds", t().rounds, SWISS_ROUNDS, (n) => (n ? `${n}` : t().enoughRounds))}
      {format === "blocks" ? (
        <>
          {select("blocks", t().blockCount, BLOCK_COUNTS)}
          {select("advance", t().advancing, ADVANCING)}
          {select("games", t().inBlocks, GAME_COUNTS, (games) => matchText({ wins: 1, games }))}
          {select("wins", t().inKnockout, WIN_COUNTS, (wins) => matchText({ wins }))}
        </>
      ) : (
        <MatchLength value={setup} onChange={change} />
      )}
      {(format === "knockout" || format === "blocks") &&
        select("late_wins", t().lateRounds, [0, ...WIN_COUNTS], (wins) => (wins ? matchText({ wins }) : t().same))}
    </>
  );
}

/** Duplicate deals, real cards and commentary each rule out the other two. */
function Ways({ setup, change }: Editing) {
  const way = (key: "duplicate" | "real_cards" | "commentary") => (
    <Switch
      label={t().ways[key]}
      help={t().wayHelp[key]}
      value={setup[key]}
      onChange={(on) => change({ duplicate: false, real_cards: false, commentary: false, [key]: on })}
    />
  );
  return (
    <section class="panel">
      {way("duplicate")}
      {way("real_cards")}
      {way("commentary")}
      <p class="help">{t().oneWay}</p>
    </section>
  );
}

interface Props {
  setup: EventSetup;
  onChange(setup: EventSetup): void;
  submitLabel: string;
  onSubmit(): void;
  refusal?: string;
  busy: boolean;
}

export function EventForm({ setup, onChange, submitLabel, onSubmit, refusal, busy }: Props) {
  const { settings, title, duplicate, real_cards, commentary } = setup;
  const { options, error } = useOptions(settings.rules, 2);
  const change = (changes: Partial<EventSetup>) => onChange({ ...setup, ...changes });
  const changeSettings = (changes: Partial<typeof settings>) => change({ settings: { ...settings, ...changes } });
  return (
    <>
      <section class="panel">
        <TextField
          label={t().eventTitle}
          longest={LONGEST_TITLE}
          value={title}
          onInput={(title) => change({ title })}
        />
        <div class="event-formats">
          <Segmented
            label={t().format}
            value={setup.format}
            choices={EVENT_FORMATS.map((format) => [format, t().formats[format]] as const)}
            help={t().formatHelp[setup.format]}
            onChange={(format) => onChange({ ...PRESETS[format], title, duplicate, real_cards, commentary })}
          />
        </div>
        <Shape setup={setup} change={change} />
      </section>
      <details class="more event-terms">
        <summary>
          {t().moreSettings}
          <small>{termsText(setup)}</small>
        </summary>
        <div>
          {options && (
            <RulesForm rules={settings.rules} options={options} onChange={(rules) => changeSettings({ rules })} />
          )}
          <ClockForm clock={settings.clock ?? {}} onChange={(clock) => changeSettings({ clock })} />
          <section class="panel">
            <h2>{onlineWords().match}</h2>
            <MatchTerms settings={settings} room={setup} onSettings={changeSettings} onRoom={change} />
            {setup.format !== "knockout" && (
              <Segmented<EventSetup["scoring"]>
                label={t().pointsFor}
                value={setup.scoring}
                choices={[
                  ["matches", t().scorings.matches],
                  ["games", t().scorings.games],
                ]}
                onChange={(scoring) => change({ scoring })}
              />
            )}
            <Switch
              label={t().heldRounds}
              help={t().heldRoundsHelp}
              value={setup.held_rounds}
              onChange={(held_rounds) => change({ held_rounds })}
            />
          </section>
        </div>
      </details>
      <Ways setup={setup} change={change} />
      <div class="setup-go">
        <Refusal text={error ? eventErrorText(error) : refusal} />
        <button type="button" class="button primary" disabled={!!error || !options || busy} onClick={onSubmit}>
          {submitLabel}
        </button>
      </div>
    </>
  );
}
