import { Marked } from "marked";
import { escapeMarkup, page } from "../src/cli/site/page";

/** A heading's anchor, as GitHub makes it, so that the same links work in both places. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");
}

const converter = new Marked({
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^([\w-]+)\.md\b/, "$1.html");
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${escapeMarkup(anchorOf(text))}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

/** A page of docs/ as a page of the site's help folder. */
export function helpPage(markdown: string): string {
  const title = /^# (.*)/m.exec(markdown)?.[1] ?? "Help";
  return page({ title: `${title} · Spillstat`, root: "../", body: converter.parse(markdown, { async: false }) });
}
