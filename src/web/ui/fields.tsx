import { type ReactNode, useId } from "react";

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className="switch">
      <span>
        <b>{label}</b> {note && <small>{note}</small>}
      </span>
      <input type="checkbox" role="switch" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}

interface SegmentsProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few short options, side by side. */
export function Segments<Value>({ label, options, value, onChange }: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="segments">
      <legend>{label}</legend>
      <div>
        {options.map(([option, words]) => (
          <label key={words}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
