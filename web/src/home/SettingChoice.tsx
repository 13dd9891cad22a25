import { FileUp } from "lucide-preact";
import { Button, chooseFile, type Option, Select } from "../ui";

type Rules = string | File;

/** A shipped setting by its name, the GM's own file, or "" for whatever the adventure comes with. */
export function SettingChoice({
  shipped,
  value,
  onChange,
}: {
  shipped: string[];
  value: Rules;
  onChange(rules: Rules): void;
}) {
  const options: Option<Rules>[] = [
    ["", "As they come"],
    ...shipped.map((name): Option<Rules> => [name, name]),
  ];
  if (value instanceof File) options.push([value, value.name]);
  return (
    <div class="card stack">
      <Select label="Rules for a new campaign" options={options} value={value} onChange={onChange} />
      <Button icon={FileUp} onClick={async () => onChange((await chooseFile(".toml")) ?? value)}>
        Use a setting file
      </Button>
    </div>
  );
}
