import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../state/useAsk";
import { Button, Dialog, Empty, Loading, Problem, TextField } from "../ui";
import "./rules.css";

/** One rule, or all of them with a search. */
export function Rulebook({ rule, onClose }: { rule?: string; onClose(): void }) {
  const { result: book, refusal } = useLoad(() => import("./text"), "rules");
  const [only, setOnly] = useState(rule);
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const shown = book?.sections.filter((section) =>
    only ? section.rule === only : words.every((word) => section.text.includes(word)),
  );
  const footer = only && (
    <Button icon={BookOpen} onClick={() => setOnly(undefined)}>
      All the rules
    </Button>
  );
  return (
    <Dialog title="The rules" wide={!only} onClose={onClose} footer={footer}>
      {!only && (
        <TextField label="Search" placeholder="ladder, M4, cover…" value={search} onChange={setSearch} />
      )}
      {refusal ? <Problem>The rules could not be fetched from the table.</Problem> : !shown && <Loading />}
      {shown?.length === 0 && <Empty icon={BookOpen} title="No rule says that" />}
      {shown?.map(({ html }) => (
        <section key={html} class="rule" dangerouslySetInnerHTML={{ __html: html }} />
      ))}
    </Dialog>
  );
}
