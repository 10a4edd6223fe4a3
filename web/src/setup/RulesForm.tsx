// Choosing a preset, and then any option that the host offers.
import { strings } from "../core/i18n";
import type { Answer, RuleOption } from "../protocol/messages";
import { Segmented, Select, Switch } from "../ui/controls";
import { optionWords, presetWords, valueWords } from "./ruleWords";
import { overridesOf, presetOf, withOption } from "./setup";
import "./setup.css";

const t = strings(
  {
    title: "Rules",
    preset: "Preset",
    all: "All options",
    changed: (n: number) => `${n} changed`,
    fitted: "To suit the table",
    deal: (hand: number, stock: number) => `${hand} cards each, and ${stock} in the stock.`,
    reset: "Back to the preset",
  },
  {
    title: "ルール",
    preset: "プリセット",
    all: "細かいルール",
    changed: (n) => `${n}件変更`,
    fitted: "人数に合わせる",
    deal: (hand, stock) => `手札は${hand}枚ずつ、山札は${stock}枚で始まります。`,
    reset: "プリセットに戻す",
  },
);

interface Props {
  /** `PRESET[,key=value...]` */
  rules: string;
  options: Answer<"options">;
  onChange(rules: string): void;
}

function Option({ option, rules, options, onChange }: Props & { option: RuleOption }) {
  const { key, words, least = 0, most = 0 } = option;
  const { name, help } = optionWords(key);
  const chosen = overridesOf(rules).get(key);
  const value = chosen ?? String(options.values[key]);
  const set = (value: string) => onChange(withOption(rules, key, value));
  if (words.includes("on")) {
    return <Switch label={name} help={help} value={value === "on"} onChange={(on) => set(on ? "on" : "off")} />;
  }
  const numbers = Array.from({ length: most ? most - least + 1 : 0 }, (_, i) => String(least + i));
  const choices = [...words, ...numbers].map((word) => [word, valueWords(key, word)] as const);
  // Left alone, the size of a hand depends on the table, which no one number can stand for.
  if (key === "hand") {
    return <Select label={name} value={chosen ?? ""} choices={[["", t().fitted], ...choices]} onChange={set} />;
  }
  return <Select label={name} help={help} value={value} choices={choices} onChange={set} />;
}

export function RulesForm(props: Props) {
  const { rules, options, onChange } = props;
  const preset = presetOf(rules);
  const changed = overridesOf(options.rules).size;
  return (
    <section class="panel">
      <h2>{t().title}</h2>
      <Segmented
        label={t().preset}
        value={preset}
        choices={options.presets.map((name) => [name, presetWords(name).name] as const)}
        help={presetWords(preset).help}
        onChange={onChange}
      />
      <details class="more">
        <summary>
          {t().all} {changed > 0 && <span class="chip">{t().changed(changed)}</span>}
        </summary>
        <div>
          {options.options.map((option) => (
            <Option key={option.key} option={option} {...props} />
          ))}
          <button type="button" class="button small" aria-disabled={rules === preset} onClick={() => onChange(preset)}>
            {t().reset}
          </button>
        </div>
      </details>
      <p class="help">{t().deal(options.hand, options.stock)}</p>
    </section>
  );
}
