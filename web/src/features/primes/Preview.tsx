// What a text holds for the list, and what is wrong in it.
import { faultText } from "../../board/wording";
import { lookUp } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { ListError } from "../../protocol/messages";
import { Dialog } from "../../ui/Dialog";
import { MathText } from "../../ui/MathText";
import { knownAmong, newAmong } from "./edits";
import { groupsOf, listed } from "./list";
import type { Reading } from "./reading";
import { t } from "./strings";

const SAMPLES = 12;

function whyText({ code, reason, text, value = "", fault }: ListError): string {
  if (fault?.verdict === "foul") return faultText(fault, value);
  return lookUp(t().errors, code) ?? errorText({ code, reason: fault?.reason ?? reason, text });
}

export function Remarks({ reading }: { reading: Reading }) {
  const { errors, bare_composites: bare } = reading;
  const unshown = reading.error_count + reading.bare_composite_count - errors.length - bare.length;
  if (reading.error_count + reading.bare_composite_count === 0) return null;
  return (
    <ul class="list-remarks">
      {errors.map((error, i) => (
        <li key={i}>
          <b class="error">{t().line(error.line)}</b> <code>{error.entry}</code> <MathText text={whyText(error)} />
          {error.fix && <div>{t().fix(error.fix)}</div>}
        </li>
      ))}
      {bare.map(({ line, entry }, i) => (
        <li key={`bare${i}`}>
          <b>{t().line(line)}</b> <code>{entry}</code> {t().bare}
        </li>
      ))}
      {unshown > 0 && <li>{t().andMore(unshown)}</li>}
    </ul>
  );
}

export interface Import {
  reading: Reading;
  name?: string;
  onAdd(): void;
}

export function Preview({ reading, name, onAdd, onClose }: Import & { onClose(): void }) {
  const fresh = newAmong(reading.entries);
  const respelled = fresh.filter(({ value }) => listed.value.has(value)).length;
  return (
    <Dialog title={t().preview} onClose={onClose}>
      {name && <p class="help list-file">{name}</p>}
      <p>
        <b>{t().willAdd(fresh.length - respelled, listed.value.size)}</b> {respelled > 0 && t().willRespell(respelled)}{" "}
        {t().leftOut(knownAmong(reading.entries), reading.error_count)}
      </p>
      {groupsOf(fresh).map(({ cards, entries }) => (
        <p key={cards ?? -1} class="list-sample">
          <b>{t().group(cards, entries.length)}</b>
          {entries
            .slice(0, SAMPLES)
            .map(({ text }) => text)
            .join(" ")}
          {entries.length > SAMPLES && " …"}
        </p>
      ))}
      <Remarks reading={reading} />
      <div class="study-actions list-decide">
        <button type="button" class="button" onClick={onClose}>
          {t().cancel}
        </button>
        <button type="button" class="button primary" disabled={fresh.length === 0} onClick={onAdd}>
          {t().addThese(fresh.length)}
        </button>
      </div>
    </Dialog>
  );
}
