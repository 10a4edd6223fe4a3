// The keys beside the cards: the signs of a factorisation, the whole hand, and taking cards back.
import type { Rank } from "../protocol/messages";
import { Icon } from "../ui/Icon";
import { type Draft, facesIn, type Sign, signToken, tidy, withRestOfHand } from "./draft";
import { t } from "./strings";
import "./builder.css";

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
  /** Offer =, × and the exponent. */
  signs: boolean;
  /** Offer to lay down the rest of this hand. */
  hand?: readonly Rank[];
}

export function Tools({ draft, onChange, signs, hand }: Props) {
  const factoring = draft.some((token) => token.sign);
  const afterCard = !!draft.at(-1)?.face;
  const key = (enabled: boolean, next: () => Draft) => ({
    class: "button small",
    "aria-disabled": !enabled,
    onClick: () => enabled && onChange(next()),
  });
  const signKey = (sign: Sign, enabled: boolean) => key(enabled, () => tidy([...draft, signToken(sign)]));
  return (
    <div class="tools">
      {signs && (
        <>
          <button type="button" aria-label={factoring ? t().signs["*"] : undefined} {...signKey("*", afterCard)}>
            <span class="tool-times">{factoring ? <b>×</b> : `= ${t().factors}`}</span>
          </button>
          <button type="button" title={t().exponent} {...signKey("^", afterCard && factoring)}>
            <b aria-hidden="true">
              x<sup>n</sup>
            </b>
            <span class="sr-only">{t().exponent}</span>
          </button>
        </>
      )}
      {hand && (
        <button
          type="button"
          aria-label={t().allName}
          {...key(facesIn(draft).length < hand.length, () => withRestOfHand(draft, hand))}
        >
          {t().all}
        </button>
      )}
      <button type="button" aria-label={t().undo} title={t().undo} {...key(draft.length > 0, () => draft.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      <button type="button" {...key(draft.length > 0, () => [])}>
        {t().clear}
      </button>
    </div>
  );
}
