// Labelled form controls, each a native input underneath.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./controls.css";

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
  help?: ComponentChildren;
}

/** A few choices, all in view. */
export function Segmented<T extends string | number>({ label, value, choices, onChange, help }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="segmented">
      <legend>{label}</legend>
      <div class="segments">
        {choices.map(([choice, text]) => (
          <label key={choice}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {help && <p class="help">{help}</p>}
    </fieldset>
  );
}

interface SettingProps {
  id: string;
  label: string;
  help?: ComponentChildren;
  children: ComponentChildren;
}

function Setting({ id, label, help, children }: SettingProps) {
  return (
    <div class="setting">
      <div>
        <label for={id}>{label}</label>
        <p class="help" id={`${id}-help`}>
          {help}
        </p>
      </div>
      {children}
    </div>
  );
}

export function Select<T extends string | number>({ label, value, choices, onChange, help }: ChoiceProps<T>) {
  const id = useId();
  return (
    <Setting id={id} label={label} help={help}>
      <select
        id={id}
        class="input"
        aria-describedby={`${id}-help`}
        value={value}
        onChange={(event) => {
          const choice = choices[event.currentTarget.selectedIndex];
          if (choice) onChange(choice[0]);
        }}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </Setting>
  );
}

export function Switch({ label, value, onChange, help }: Omit<ChoiceProps<boolean>, "choices">) {
  const id = useId();
  return (
    <Setting id={id} label={label} help={help}>
      <input
        id={id}
        class="switch"
        type="checkbox"
        aria-describedby={`${id}-help`}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Setting>
  );
}
