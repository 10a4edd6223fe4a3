import { t } from "./strings";
import "./puzzles.css";

/** What counts as a solution. */
export function PuzzleRules() {
  return (
    <details class="puzzle-rules">
      <summary>{t().how}</summary>
      <ul>
        {t().rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
