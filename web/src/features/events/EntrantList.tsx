// Those with no place in the draw: before the start everyone, by seed, and after it the latecomers.
import { EntrantName } from "./parts";
import type { EventView } from "./session";
import { t } from "./strings";

export function EntrantList({ event, onEntrant }: { event: EventView; onEntrant(id: number): void }) {
  const { about, roles, me } = event;
  const entering = about.phase === "entry";
  const entrants = event.ranking.filter(({ rank }) => rank === 0);
  if (!entering && (entrants.length === 0 || about.phase === "finished")) return null;
  return (
    <section class="panel">
      <h2>{entering ? t().entrants : t().latecomers}</h2>
      {entrants.length === 0 && <p class="muted">{t().nobodyYet}</p>}
      <ol class="online-list event-entrants">
        {entrants.map((entrant, seed) => {
          const { id, status, bot, online } = entrant;
          const offline = roles.organiser && !about.event.real_cards && !bot && !online;
          const line = (
            <>
              <span>
                {entering && <span class="event-seed">{seed + 1}</span>}
                <EntrantName entrant={entrant} />
                {offline && <small>{t().offline}</small>}
              </span>
              {entering && about.roll_called && (
                <span class={status === "checked_in" ? "chip" : "chip plain"}>{t().statuses[status]}</span>
              )}
            </>
          );
          return (
            <li key={id} data-me={id === me?.id || undefined}>
              {roles.organiser ? (
                <button type="button" class="listing" onClick={() => onEntrant(id)}>
                  {line}
                  <span class="button small">{entering ? t().edit : t().decide}</span>
                </button>
              ) : (
                <div class="listing">{line}</div>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
