import type { RuleValues } from "../protocol/messages";
import { optionWords, valueWords } from "./ruleWords";
import "./setup.css";

export function RuleSummary({ values }: { values: RuleValues }) {
  // The size of a hand may have been fitted to the table, and everyone can see it there.
  const shown = Object.entries(values).filter(([key]) => key !== "hand");
  return (
    <dl class="rule-summary">
      {shown.map(([key, value]) => (
        <div key={key}>
          <dt>{optionWords(key).name}</dt>
          <dd>{valueWords(key, String(value))}</dd>
        </div>
      ))}
    </dl>
  );
}
