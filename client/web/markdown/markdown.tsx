// A lesson's Markdown, as elements. No HTML is ever parsed, and nothing is fetched from anywhere that a lesson names.

import { Marked, type MarkedToken, type Token, type TokenizerExtension } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

interface MathsToken {
  type: "maths";
  raw: string;
  tex: string;
  isDisplayed: boolean;
}

/** As in Pandoc, maths has no space just inside its dollar signs, and no digit after them. So $5 and $6 are prices. */
const maths: TokenizerExtension = {
  name: "maths",
  level: "inline",
  start: (text) => text.indexOf("$"),
  tokenizer(text): MathsToken | undefined {
    const [raw, displayed, inline] =
      /^\$\$([^$]+)\$\$|^\$(?!\s)((?:\\.|[^$\\])*?(?:\\.|[^\s$\\]))\$(?!\d)/.exec(text) ?? [];
    return raw ? { type: "maths", raw, tex: displayed ?? inline ?? "", isDisplayed: !!displayed } : undefined;
  },
};

const parser = new Marked({
  extensions: [maths],
  tokenizer: { html: () => undefined, tag: () => undefined },
});

/** Until the typesetter has come, and if it never does, the TeX is shown as it is. */
function Maths({ tex, isDisplayed }: MathsToken): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    element.current?.replaceChildren(tex);
    import("./typesetter.ts").then(
      ({ typeset }) => element.current && typeset(tex, element.current, isDisplayed),
      () => undefined,
    );
  }, [tex, isDisplayed]);
  return <span ref={element} class="maths" dir="ltr" translate={false} />;
}

function elementOf(token: MarkedToken | MathsToken): ComponentChildren {
  const inner =
    "tokens" in token && token.tokens ? elementsOf(token.tokens) : "text" in token ? token.text : "";
  switch (token.type) {
    case "maths":
      return <Maths {...token} />;
    case "paragraph":
      return <p>{inner}</p>;
    case "heading":
      return <h4>{inner}</h4>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return <token.type>{inner}</token.type>;
    case "codespan":
      return <code translate={false}>{inner}</code>;
    case "code":
      return <pre>{inner}</pre>;
    case "br":
    case "hr":
      return <token.type />;
    case "link":
      return /^https?:\/\//i.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noopener noreferrer">
          {inner}
        </a>
      ) : (
        inner
      );
    case "list_item":
      return <li>{inner}</li>;
    case "list":
      return token.ordered ? (
        <ol start={Number(token.start)}>{elementsOf(token.items)}</ol>
      ) : (
        <ul>{elementsOf(token.items)}</ul>
      );
    case "table":
      return (
        <table>
          <tbody>
            {[token.header, ...token.rows].map((cells, line) => (
              <tr key={line}>
                {cells.map(({ tokens }, place) =>
                  line === 0 ? (
                    <th key={place}>{elementsOf(tokens)}</th>
                  ) : (
                    <td key={place}>{elementsOf(tokens)}</td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      );
    default:
      return inner;
  }
}

function elementsOf(tokens: Token[]): ComponentChildren[] {
  return tokens.map((token) => elementOf(token as MarkedToken));
}

export function Markdown({ children, id }: { children: string; id?: string }): JSX.Element {
  const elements = useMemo(() => elementsOf(parser.lexer(children)), [children]);
  return (
    <div key={children} id={id} class="markdown" dir="auto">
      {elements}
    </div>
  );
}

/** For a few words, such as a choice. They are shown as they were typed, but for their maths. */
export function WithMaths({ children }: { children: string }): JSX.Element {
  const tokens = parser.Lexer.lexInline(children, parser.defaults);
  return (
    <span key={children} dir="auto">
      {tokens.map((token) => (token.type === "maths" ? elementOf(token as MathsToken) : token.raw))}
    </span>
  );
}
