import type { JSX } from "preact";
import { Text } from "./text.tsx";

export type Option = readonly [value: string, label: string];

interface SelectProps {
  label: string;
  /** Otherwise only a screen reader has it. */
  showsLabel?: boolean;
  value: string;
  options: Option[];
  onChange(value: string): unknown;
}

export function Select({ label, showsLabel, value, options, onChange }: SelectProps): JSX.Element {
  const change = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const wanted = select.value;
    select.value = value; // until the choice has been accepted
    onChange(wanted);
  };
  return (
    <label class="select">
      {showsLabel && <Text>{label}</Text>}
      <select aria-label={label} value={value} onChange={change}>
        {options.map(([each, words]) => (
          <option key={`${each} ${words}`} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
