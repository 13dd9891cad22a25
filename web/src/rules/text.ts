/** docs/rules.md, cut at its headings. It is a chunk of its own, fetched when a rule is first opened. */

import { marked } from "marked";

export interface Section {
  /** The rule's number, such as "M4"; empty for a chapter's opening. */
  rule: string;
  text: string;
  html: string;
}

const SOURCE = /\[(LEGO EXTREME|Space Bricks|OpenD6|ours)\]/g;

const [source = ""] = Object.values(
  import.meta.glob<string>("../../../docs/rules.md", { query: "?raw", import: "default", eager: true }),
);

// The manual's other pages are not served, so links to them become plain words.
marked.use({
  renderer: {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

export const sections: Section[] = source
  .replace(/^# .*/, "")
  .split(/^(?=#{2,3} )/m)
  .map((text) => ({
    rule: /^### ([A-Z]\d+)\b/.exec(text)?.[1] ?? "",
    text: text.toLowerCase(),
    html: marked
      .parse(text, { async: false })
      .replace(SOURCE, '<span class="chip" data-tone="grey">$1</span>'),
  }));
