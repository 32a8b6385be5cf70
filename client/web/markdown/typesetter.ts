import katex from "katex";
import { h } from "../browser/dom.ts";

// The page that needs no server has these styles in it already.
const id = "maths";
if (!document.getElementById(id))
  document.head.append(h("link", { id, rel: "stylesheet", href: "maths.css" }));

/** Commands that would fetch a picture, or make a link, are refused. TeX with a mistake is shown as it was typed. */
export function typeset(tex: string, element: HTMLElement, displayMode: boolean): void {
  // KaTeX draws its own \vec with a style attribute, which the page's content security policy forbids.
  const macros = { "\\vec": "\\overset{\\scriptscriptstyle\\rightarrow}{#1}" };
  try {
    katex.render(tex, element, {
      displayMode,
      trust: false,
      strict: "ignore",
      maxSize: 10,
      maxExpand: 200,
      macros,
    });
  } catch (mistake) {
    element.replaceChildren(h("code", { title: `${mistake}` }, tex));
  }
}
