// What the engine is to suppose, and the ways off the board.
import { levelName } from "../../board/seating";
import { navigate, shareable } from "../../core/router";
import type { Place } from "../../protocol/messages";
import { useOptions } from "../../setup/useOptions";
import { Select, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { listText } from "../primes/list";
import { replayHref } from "../review/link";
import { changedLink, readSupposing, type Supposing } from "./link";
import { t } from "./strings";

const OWN_LIST = "list";

export function Settings({ start, params }: { start: Place["start"]; params: URLSearchParams }) {
  const { level, list, answers } = readSupposing(params);
  const levels = (useOptions("official", 2).options?.bots ?? [level]).map((name) => [name, levelName(name)] as const);
  const suppose = (changes: Partial<Supposing>) => navigate(changedLink(params, changes), { replace: true });
  return (
    <section class="panel analysis-settings">
      <Select
        label={t().level}
        value={list && listText() ? OWN_LIST : level}
        choices={listText() ? [...levels, [OWN_LIST, t().ownList]] : levels}
        onChange={(next) => suppose(next === OWN_LIST ? { list: "on" } : { list: "", level: next })}
      />
      <Switch
        label={t().primesOnly}
        value={answers === "primes"}
        onChange={(on) => suppose({ answers: on ? "primes" : "any" })}
      />
      <div class="study-actions">
        <button type="button" class="button" onClick={() => void copyText(shareable(changedLink(params, {})))}>
          <Icon name="link" />
          {t().copyLink}
        </button>
        {"record" in start ? (
          <a class="button" href={replayHref(start.record, start.turn)}>
            {t().toGame}
          </a>
        ) : (
          <a class="button" href={changedLink(params, { moves: "", at: "" }, "analysis/setup")}>
            {t().edit}
          </a>
        )}
      </div>
    </section>
  );
}
