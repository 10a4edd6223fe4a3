// A puzzle's position, and the plan as far as it has been laid.
import { t as board } from "../../board/strings";
import { CardRow, PlayCards } from "../../cards/CardRow";
import { facesOf } from "../../cards/faces";
import type { Answer, Play } from "../../protocol/messages";
import { presetWords } from "../../setup/ruleWords";
import { presetOf } from "../../setup/setup";
import { t } from "./strings";
import "./puzzles.css";

interface Props {
  puzzle: Answer<"puzzle">;
  /** Unset once the plan has been judged. */
  plays?: Play[];
  reversed: boolean;
}

export function PuzzleTable({ puzzle: { position, field, stock }, plays, reversed }: Props) {
  const rows = [
    [t().opponent(position.opponent.length), <CardRow key="theirs" faces={facesOf(position.opponent)} />],
    [t().seen, position.seen && <CardRow faces={facesOf(position.seen)} />],
    [
      board().field,
      field && (
        <>
          <PlayCards play={field} />
          <b>{field.value}</b>
        </>
      ),
    ],
    [t().yours, !plays && <CardRow faces={facesOf(position.hand)} />],
    [t().plan, !!plays?.length && plays.map((play, i) => <PlayCards key={i} play={play} />)],
  ] as const;
  return (
    <div class={reversed ? "felt reversed puzzle-table" : "felt puzzle-table"}>
      <dl>
        {rows.map(
          ([name, cards]) =>
            cards && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{cards}</dd>
              </div>
            ),
        )}
      </dl>
      <p>
        {reversed && <span class="chip">{board().reversed}</span>}{" "}
        {t().footing(presetWords(presetOf(position.rules)).name, stock)}
      </p>
    </div>
  );
}
