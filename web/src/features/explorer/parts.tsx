// What the explorer's pages share.
import { useId } from "preact/hooks";
import { CardRow, PlayCards } from "../../cards/CardRow";
import { CARD_TEXT } from "../../cards/cardText";
import { faceOf, playText } from "../../cards/faces";
import { language } from "../../core/preferences";
import { errorText } from "../../protocol/errors";
import type { Answer, HostError, Play } from "../../protocol/messages";
import type { Asking } from "../../protocol/useAnswer";
import { MathText } from "../../ui/MathText";
import { Waiting } from "../study/parts";
import { handLink, numberLink, type Search } from "./link";
import { t } from "./strings";

export const grouped = (n: number): string => n.toLocaleString(language.value);

export const cardsIn = (play: Play): number => play.number.length + (play.factors ?? []).flat(2).length;

export const SEARCH_BOX = { ...CARD_TEXT, enterkeyhint: "search" } as const;

interface TextProps {
  label: string;
  value: string;
  placeholder: string;
  onInput(value: string): void;
  /** The text is finished. A tap on a button does not always say so, which is why each key is reported too. */
  onDone(): void;
}

export function TextSetting({ label, value, placeholder, onInput, onDone }: TextProps) {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        {...SEARCH_BOX}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onChange={onDone}
      />
    </div>
  );
}

export function Examples({ examples, link }: { examples: readonly string[]; link(example: string): string }) {
  return (
    <p class="row help">
      {t().examples}
      {examples.map((example) => (
        <a key={example} class="button small" href={link(example)}>
          {example}
        </a>
      ))}
    </p>
  );
}

function refusal(error: HostError): string {
  if (error.code === "hand_too_large") return t().tooLarge(error.max_cards ?? 0);
  if (error.code !== "not_in_deck") return errorText(error);
  const known = (error.text ?? "").replaceAll("?", "");
  return known ? t().notInDeck(known) : t().opponentTooLarge;
}

const PASSING = ["offline", "busy", "rate_limited"];

/** Stands in for an answer. A fault in what was entered is named; any other is worth trying again. */
export function Pending({ asking }: { asking: Asking<unknown> }) {
  if (!asking.error || PASSING.includes(asking.error.code)) return <Waiting asking={asking} />;
  return (
    <p role="alert" class="error">
      {refusal(asking.error)}
    </p>
  );
}

/** A play that may be several lines long. */
export function LongPlay({ play, rules }: { play: Play; rules?: string }) {
  return (
    <ul class="explorer-plays explorer-long">
      <li>
        <a href={numberLink(play.value ?? "", rules)}>
          <PlayCards play={play} />
          <b>
            <MathText text={playText(play)} />
          </b>
        </a>
      </li>
    </ul>
  );
}

/** The hand and the field as the host read them. */
export function PositionRead({ search, read }: { search: Search; read: Pick<Answer<"explore">, "hand" | "fields"> }) {
  const [field, ...others] = read.fields;
  return (
    <>
      <div class="explorer-hand felt">
        {field && (
          <>
            <PlayCards play={field} />
            <span>{t().fieldRead(field.value ?? "", field.number.length)}</span>
          </>
        )}
        <CardRow faces={read.hand.map(faceOf)} />
        <span>{t().cards(read.hand.length)}</span>
      </div>
      {others.length > 0 && (
        <p class="row help">
          {t().otherFields}
          {others.map(({ text, number }) => (
            <a key={text} class="button small" href={handLink({ ...search, field: text })}>
              {t().fieldAs(text, number.length)}
            </a>
          ))}
        </p>
      )}
    </>
  );
}
