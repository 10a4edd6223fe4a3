// The judge's dialogs: the history, the table's choices, and the one thing that it has to ask.

import { PlayCards } from "../../cards/CardRow";
import { errorText } from "../../protocol/errors";
import type { Ruling } from "../../protocol/messages";
import { ClockSelect } from "../../setup/ClockForm";
import { RulesForm } from "../../setup/RulesForm";
import type { useOptions } from "../../setup/useOptions";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { MathText } from "../../ui/MathText";
import { PreferenceButtons } from "../../ui/PreferenceButtons";
import { setReversed } from "./actions";
import { fullTurn } from "./clock";
import { change, session } from "./state";
import { t } from "./strings";
import { wordRuling } from "./wording";

function Judged({ ruling }: { ruling: Ruling }) {
  const { title, number, factors, why, result } = wordRuling(ruling);
  return (
    <li class={ruling.verdict}>
      <PlayCards play={ruling.play} />
      <p>
        <b>{title}</b> <MathText text={[number, factors].filter(Boolean).join(" ")} />
      </p>
      <p class="help">
        <MathText text={[why, result].filter(Boolean).join(" · ")} />
      </p>
    </li>
  );
}

export function History({ onClose }: { onClose(): void }) {
  const { entries } = session.value;
  return (
    <Dialog title={t().history} onClose={onClose}>
      {entries.length === 0 && <p class="muted">{t().historyEmpty}</p>}
      <ol class="judge-history" reversed tabIndex={entries.length > 0 ? 0 : undefined} aria-label={t().history}>
        {[...entries].reverse().map(({ event }, i) =>
          typeof event === "string" ? (
            <li key={i} class="help">
              {t().notes[event]}
            </li>
          ) : (
            <Judged key={i} ruling={event} />
          ),
        )}
      </ol>
    </Dialog>
  );
}

export function LastPlayQuestion({ onAnswer, onClose }: { onAnswer(last: boolean): void; onClose(): void }) {
  return (
    <Dialog title={t().lastPlay.ask} onClose={onClose}>
      <p>{t().lastPlay.why}</p>
      <button type="button" class="button primary" data-autofocus onClick={() => onAnswer(true)}>
        {t().lastPlay.yes}
      </button>
      <button type="button" class="button" onClick={() => onAnswer(false)}>
        {t().lastPlay.no}
      </button>
    </Dialog>
  );
}

interface SettingsProps {
  menu: ReturnType<typeof useOptions>;
  reversed: boolean;
  awake: boolean;
  onClose(): void;
}

export function Settings({ menu: { options, error }, reversed, awake, onClose }: SettingsProps) {
  const { rules, follow, penalise, mirror, turn } = session.value;
  return (
    <Dialog title={t().settings} onClose={onClose}>
      <div class="row">
        <PreferenceButtons />
      </div>
      <section class="panel">
        <Switch label={t().follow} help={t().followHelp} value={follow} onChange={(follow) => change({ follow })} />
        {follow && (
          <Switch
            label={t().penalise}
            help={t().penaliseHelp}
            value={penalise}
            onChange={(penalise) => change({ penalise })}
          />
        )}
        <Switch label={t().reversed} value={reversed} onChange={setReversed} />
        <ClockSelect kind="turn" seconds={turn} onChange={(turn) => change({ turn, clock: fullTurn(turn) })} />
        <Switch label={t().mirror} help={t().mirrorHelp} value={mirror} onChange={(mirror) => change({ mirror })} />
        <p class="help">{awake ? t().awake : t().sleeps}</p>
      </section>
      {options && <RulesForm rules={rules} options={options} onChange={(rules) => change({ rules })} />}
      {error && (
        <p role="alert" class="error">
          {errorText(error)}
        </p>
      )}
    </Dialog>
  );
}
