// What is wrong or doubtful in a text. Each remark is made once, with the places that it is about.
import { Fragment } from "preact";
import { faultText } from "../../board/wording";
import { lookUp } from "../../core/i18n";
import { errorText } from "../../protocol/errors";
import type { ListDoubt, ListError } from "../../protocol/messages";
import { MathText } from "../../ui/MathText";
import type { Reading } from "./reading";
import { t } from "./strings";

const PLACES_SHOWN = 4;

interface Place {
  line: number;
  entry: string;
  wrong?: boolean;
  /** What it was read as. */
  values?: string[];
}

function whyWrong({ code, reason, text, value = "", fault, fix }: ListError): string {
  const why =
    fault?.verdict === "foul"
      ? faultText(fault, value)
      : (lookUp(t().errors, code) ?? errorText({ code, reason: fault?.reason ?? reason, text }));
  return fix ? `${why}\n${t().fix(fix)}` : why;
}

function whyInDoubt({ code, read_as }: ListDoubt): string {
  const why = lookUp(t().doubts, code) ?? "";
  return code === "long_mnemonic" ? why : `${why}\n${read_as.length > 0 ? t().taken : t().notTaken}`;
}

function Places({ places }: { places: Place[] }) {
  return places.map(({ line, entry, wrong, values = [] }, i) => (
    <Fragment key={i}>
      <span class="list-place">
        <b class={wrong ? "error" : ""}>{t().line(line)}</b> <code>{entry}</code>
        {values.length > 0 && values[0] !== entry && ` → ${values.join(" / ")}`}
      </span>{" "}
    </Fragment>
  ));
}

export function Remarks({ reading }: { reading: Reading }) {
  const { errors, doubts, bare_composites: bare } = reading;
  const remarks = new Map<string, Place[]>();
  const note = (why: string, place: Place) => remarks.set(why, [...(remarks.get(why) ?? []), place]);
  for (const error of errors) note(whyWrong(error), { ...error, wrong: true });
  for (const doubt of doubts) note(whyInDoubt(doubt), { ...doubt, values: doubt.read_as });
  for (const composite of bare) note(t().bare(reading.bare_composite_count), composite);
  const unshown = reading.error_count + reading.doubt_count - errors.length - doubts.length;
  if (remarks.size === 0) return null;
  return (
    <ul class="list-remarks">
      {[...remarks].map(([remark, places]) => {
        const [why = "", more] = remark.split("\n");
        return (
          <li key={remark}>
            <Places places={places.slice(0, PLACES_SHOWN)} />
            <div>
              <MathText text={why} />
            </div>
            {more && <div>{more}</div>}
            {places.length > PLACES_SHOWN && (
              <details>
                <summary>{t().morePlaces}</summary>
                <Places places={places.slice(PLACES_SHOWN)} />
              </details>
            )}
          </li>
        );
      })}
      {unshown > 0 && <li>{t().andMore(unshown)}</li>}
    </ul>
  );
}
