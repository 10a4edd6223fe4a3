// Entering a hand and its situation. The search starts when the address changes.
import { useRef } from "preact/hooks";
import { CardKeys } from "../../cards/CardKeys";
import { RulesForm } from "../../setup/RulesForm";
import { useOptions } from "../../setup/useOptions";
import { Segmented, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { handLink } from "./link";
import { PlaysBySize } from "./PlaysBySize";
import { Examples, SEARCH_BOX, TextSetting } from "./parts";
import { SureWinPanel } from "./SureWinPanel";
import { t } from "./strings";
import { useSearch } from "./useSearch";
import { WholeComposite } from "./WholeComposite";

const EXAMPLES = ["A379", "2357TQK", "A2245789JQK"];
const FINDS = ["primes", "composites", "sure_win"] as const;

export function HandPage({ params }: { params: URLSearchParams }) {
  const searching = useSearch(params);
  const { shown: search, entered, enter, go } = searching;
  const { hand } = entered;
  const setHand = (hand: string) => enter({ hand });
  const { options } = useOptions(search.rules, 2);
  const results = useRef<HTMLDivElement>(null);
  // Cards typed with separators are read piece by piece, so a key has to add a piece.
  const add = (card: string) => setHand(hand + (/\S[\s,、・]/.test(hand) ? " " : "") + card);
  const unusual = [search.field, search.reversed && t().reversed, search.rules !== "official" && search.rules];

  return (
    <>
      <section class="panel">
        <form
          class="explorer-form"
          onSubmit={(event) => {
            event.preventDefault();
            go();
            results.current?.scrollIntoView();
          }}
        >
          <label for="explored">{t().hand}</label>
          <div class="explorer-entry">
            <input
              id="explored"
              class="input"
              {...SEARCH_BOX}
              value={hand}
              onInput={(event) => setHand(event.currentTarget.value)}
            />
            <button
              type="button"
              class="button"
              aria-label={t().erase}
              onClick={() => setHand(hand.trimEnd().slice(0, -1))}
            >
              <Icon name="erase" />
            </button>
            <button type="button" class="button" aria-label={t().clear} onClick={() => setHand("")}>
              <Icon name="close" />
            </button>
          </div>
          <CardKeys onTap={add} />
          <button type="submit" class="button primary" disabled={!hand.trim()}>
            {t().explore}
          </button>
        </form>
        <details class="more">
          <summary>
            {t().more} {unusual.some(Boolean) && <span class="chip">{unusual.filter(Boolean).join(" · ")}</span>}
          </summary>
          <div>
            <TextSetting
              label={t().field}
              placeholder={t().fieldEmpty}
              value={entered.field}
              onInput={(field) => enter({ field })}
              onDone={() => go()}
            />
            <Switch
              label={t().reversed}
              value={!!search.reversed}
              onChange={(on) => go({ reversed: on ? "on" : "" })}
            />
            {options && <RulesForm rules={search.rules} options={options} onChange={(rules) => go({ rules })} />}
          </div>
        </details>
        {!search.hand && <Examples examples={EXAMPLES} link={(hand) => handLink({ ...entered, hand })} />}
      </section>
      <div ref={results} class={search.hand || hand ? "explorer-results" : undefined}>
        {search.hand && (
          <>
            <Segmented
              label={t().find}
              value={search.find}
              choices={FINDS.map((find) => [find, t().finds[find]] as const)}
              onChange={(find) => go({ find })}
            />
            {search.find === "primes" && <PlaysBySize key={handLink(search)} search={search} find="primes" />}
            {search.find === "composites" && (
              <WholeComposite key={handLink(search)} search={search}>
                <PlaysBySize search={search} find="composites" />
              </WholeComposite>
            )}
            {search.find === "sure_win" && <SureWinPanel searching={searching} />}
          </>
        )}
      </div>
    </>
  );
}
