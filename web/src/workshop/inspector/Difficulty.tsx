import { setting } from "../../state";
import { type Option, Select } from "../../ui";

export function Difficulty(props: { label: string; value: number; onChange(value: number): void }) {
  const named = Object.entries(setting.value.dice.difficulties);
  const options = named.map(([name, number]): Option<number> => [number, `${name} (${number})`]);
  if (!options.some(([number]) => number === props.value)) options.push([props.value, String(props.value)]);
  return <Select {...props} options={options.sort(([one], [other]) => one - other)} />;
}
