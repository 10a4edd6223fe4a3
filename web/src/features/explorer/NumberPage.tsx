// One number: whether it is prime, its factors, a way to play it, and its spellings.
import { t as board } from "../../board/strings";
import { factoringText } from "../../board/wording";
import { BigNumber } from "../../cards/BigNumber";
import { PlayCards } from "../../cards/CardRow";
import { navigate } from "../../core/router";
import type { Answer } from "../../protocol/messages";
import { useAnswer } from "../../protocol/useAnswer";
import { MathText } from "../../ui/MathText";
import { numberLink } from "./link";
import { Examples, Pending, SEARCH_BOX } from "./parts";
import { t } from "./strings";

const EXAMPLES = ["QK", "91", "1312", "1729"];
/** Below this the host's test is a proof. */
const PROVEN_BELOW = 2n ** 64n;

function whyNot({ playable, spellings }: Answer<"number">, composite: boolean, prime: boolean): string {
  if (playable === "unknown") return t().notKnown;
  if (!composite && !prime) return t().notAPlay;
  return composite && spellings.length > 0 ? t().noFactorCards : t().noCards;
}

function Facts({ number, rules }: { number: string; rules?: string }) {
  const asking = useAnswer({ type: "number", number, rules });
  if (!asking.answer) return <Pending asking={asking} />;
  const { value, prime, factoring, playable, play, kind, spellings, more_spellings } = asking.answer;
  const composite = !prime && BigInt(value) > 1n;
  return (
    <>
      <section class="explorer-number felt" role="status">
        <BigNumber text={value} />
        <span class="seal">{prime ? t().prime : composite ? t().composite : t().neither}</span>
        {composite && !!factoring?.primes.length && (
          <p class="explorer-factors">
            <MathText text={`= ${factoringText(factoring)}`} />
          </p>
        )}
        {factoring?.rest && <p>{t().unsplit(factoring.primes.length > 0 ? factoring.rest : undefined)}</p>}
        {prime && BigInt(value) >= PROVEN_BELOW && <p>{t().probablePrime}</p>}
      </section>
      <section class="panel explorer-way">
        <h2>{t().playable[playable]}</h2>
        {play ? <PlayCards play={play} /> : <p>{whyNot(asking.answer, composite, prime)}</p>}
        {(kind === "cut" || kind === "revolution") && <p>{board()[kind]}</p>}
      </section>
      {spellings.length > 0 && (
        <section class="panel">
          <h2>{t().spellings}</h2>
          <ul class="explorer-plays">
            {spellings.map((spelling) => (
              <li key={spelling.text}>
                <div>
                  <PlayCards play={spelling} />
                  <span class="help">{t().cards(spelling.number.length)}</span>
                </div>
              </li>
            ))}
          </ul>
          {more_spellings && <p class="help">{t().moreSpellings(spellings.length)}</p>}
        </section>
      )}
    </>
  );
}

export function NumberPage({ params }: { params: URLSearchParams }) {
  const number = params.get("n")?.trim() ?? "";
  const rules = params.get("rules") || undefined;
  return (
    <>
      <form
        class="panel explorer-form"
        onSubmit={(event) => {
          event.preventDefault();
          navigate(numberLink(String(new FormData(event.currentTarget).get("n")), rules));
        }}
      >
        <label for="explored">{t().number}</label>
        <div class="explorer-entry">
          <input key={number} id="explored" name="n" class="input" {...SEARCH_BOX} defaultValue={number} />
          <button type="submit" class="button primary">
            {t().explore}
          </button>
        </div>
        {rules && <p class="help">{t().underRules(rules)}</p>}
        {!number && <Examples examples={EXAMPLES} link={numberLink} />}
      </form>
      {number && <Facts number={number} rules={rules} />}
    </>
  );
}
