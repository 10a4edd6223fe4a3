// How the event is played and ranked, and what can be taken away from it.
import { Icon } from "../../ui/Icon";
import { AllRules } from "../online/WaitingRoom";
import { fileHref, projectorHref } from "./links";
import type { EventView } from "./session";
import { t } from "./strings";
import { formatText, termsText, tieBreaks } from "./wording";

export function AboutEvent({ event: { code, about } }: { event: EventView }) {
  const setup = about.event;
  return (
    <section class="panel event-about">
      <h2>{t().about}</h2>
      <p>
        <b>{formatText(setup)}</b>
        <br />
        {termsText(setup)}
      </p>
      {setup.duplicate && <p>{t().duplicateAbout}</p>}
      {setup.real_cards && <p>{t().realCardsAbout}</p>}
      {setup.format === "knockout" ? (
        <p>{t().knockoutRanks}</p>
      ) : (
        <div>
          <p>{t().pointsAbout[setup.scoring]}</p>
          <ol>
            {tieBreaks(setup).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
          <p>{t().levelAbout[setup.format]}</p>
        </div>
      )}
      <AllRules rules={setup.settings.rules} players={2} />
      <div class="row">
        <a class="button small" href={projectorHref(code)}>
          {t().projector}
        </a>
        <a class="button small" href={fileHref(code, "standings.csv")} download>
          <Icon name="save" />
          {t().standingsFile}
        </a>
        {!setup.real_cards && about.rounds.length > 0 && (
          <a class="button small" href={fileHref(code, "records.txt")} download>
            <Icon name="save" />
            {t().recordsFile}
          </a>
        )}
      </div>
    </section>
  );
}
