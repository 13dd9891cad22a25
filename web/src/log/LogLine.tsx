import { EyeOff } from "lucide-preact";
import type { Line } from "../api/types";
import { Dice } from "../dice/Dice";
import { RuleLink } from "../rules/RuleLink";
import { Chip } from "../ui";

export function Words({ line: { speaker, kind, text } }: { line: Line }) {
  return (
    <>
      {speaker && <strong>{kind === "chat" ? `${speaker}:` : speaker} </strong>}
      {text}
    </>
  );
}

export function LogLine({ line }: { line: Line }) {
  return (
    <li class={`line line-${line.kind}`}>
      <p>
        <Words line={line} />{" "}
        {line.secret && (
          <Chip tone="purple" icon={EyeOff}>
            GM only
          </Chip>
        )}
      </p>
      {(line.throw || line.detail || (line.rule && line.kind !== "turn")) && (
        <div class="row small muted">
          {line.throw && <Dice thrown={line.throw} />}
          <span>
            {line.detail} {line.rule && <RuleLink rule={line.rule} />}
          </span>
        </div>
      )}
    </li>
  );
}
