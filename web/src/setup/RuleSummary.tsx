import type { RuleValues } from "../protocol/messages";
import { optionWords, valueWords } from "./ruleWords";
import "./setup.css";

export function RuleSummary({ values }: { values: RuleValues }) {
  return (
    <dl class="rule-summary">
      {Object.entries(values).map(([key, value]) => (
        <div key={key}>
          <dt>{optionWords(key).name}</dt>
          <dd>{valueWords(key, String(value))}</dd>
        </div>
      ))}
    </dl>
  );
}
