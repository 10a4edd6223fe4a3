// Entering a position. The cloth shows it as the host reads it.
import { useState } from "preact/hooks";
import { CardKeys } from "../../cards/CardKeys";
import { CARD_TEXT } from "../../cards/cardText";
import { href, navigate } from "../../core/router";
import { useAnswer } from "../../protocol/useAnswer";
import { RulesForm } from "../../setup/RulesForm";
import { useOptions } from "../../setup/useOptions";
import { Segmented, Select, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { Examples } from "../explorer/parts";
import { Cloth } from "./Cloth";
import { boardLink, changedLink, type Entry, readEntry, readSupposing, startOf } from "./link";
import { Trouble, useLatest } from "./parts";
import { t } from "./strings";

const ZONES = ["hand", "opponent", "field", "seen"] as const;
const EXAMPLES = ["A344688JJQK", "2357TQK"];
const OPPONENT_SIZES = Array.from({ length: 53 }, (_, i) => String(i + 1));

function Preview({ entry }: { entry: Entry }) {
  const asking = useAnswer({ type: "board", start: startOf(entry) });
  const board = useLatest(asking.answer);
  return asking.error ? <Trouble asking={asking} /> : board ? <Cloth board={board} /> : null;
}

export function SetupPage({ params }: { params: URLSearchParams }) {
  const [entry, setEntry] = useState(() => readEntry(params));
  const [zone, setZone] = useState<(typeof ZONES)[number]>("hand");
  const { options } = useOptions(entry.rules, 2);
  const enter = (changes: Partial<Entry>) => setEntry((before) => ({ ...before, ...changes }));
  const text = entry[zone];
  const setText = (next: string) => enter({ [zone]: next });
  return (
    <>
      <form
        class="panel explorer-form"
        onSubmit={(event) => {
          event.preventDefault();
          // So that Back finds the cards again.
          history.replaceState(null, "", changedLink(params, entry, "analysis/setup"));
          navigate(boardLink(entry, readSupposing(params)));
        }}
      >
        <Segmented
          label={t().zone}
          value={zone}
          choices={ZONES.map((name) => [name, t().zones[name]])}
          onChange={(name) => setZone(name)}
        />
        <div class="explorer-entry">
          <input
            class="input"
            aria-label={t().zoneHelp[zone]}
            placeholder={t().zoneHelp[zone]}
            {...CARD_TEXT}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button
            type="button"
            class="button"
            aria-label={t().erase}
            onClick={() => setText(text.trimEnd().slice(0, -1))}
          >
            <Icon name="erase" />
          </button>
        </div>
        {/* Cards typed with separators are read piece by piece, so a key has to add a piece. */}
        <CardKeys onTap={(card) => setText(text + (/\S[\s,、・]/.test(text) ? " " : "") + card)} />
        <Select
          label={t().against}
          value={entry.against}
          choices={OPPONENT_SIZES.map((size) => [size, size])}
          onChange={(against) => enter({ against })}
        />
        <button type="submit" class="button primary" disabled={!entry.hand.trim()}>
          {t().analyse}
        </button>
      </form>
      {entry.hand.trim() ? (
        <Preview entry={entry} />
      ) : (
        <Examples examples={EXAMPLES} link={(hand) => boardLink({ hand })} />
      )}
      <details class="more">
        <summary>{t().more}</summary>
        <div>
          <Switch
            label={t().reversed}
            value={!!entry.reversed}
            onChange={(on) => enter({ reversed: on ? "on" : "" })}
          />
          <Switch
            label={t().blind}
            help={t().blindHelp}
            value={!!entry.blind}
            onChange={(on) => enter({ blind: on ? "on" : "" })}
          />
          {options && <RulesForm rules={entry.rules} options={options} onChange={(rules) => enter({ rules })} />}
        </div>
      </details>
      <a href={href("games")}>{t().fromGame}</a>
    </>
  );
}
