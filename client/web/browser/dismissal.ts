// Escape and the browser's Back close whatever was opened last. While anything is open, the history has one more
// entry, for Back to use up.

const open: (() => void)[] = [];
let hasEntry = false;
let isGoingBack = false;

function matchHistory(): void {
  if (isGoingBack || hasEntry === open.length > 0) return;
  hasEntry = open.length > 0;
  isGoingBack = !hasEntry;
  if (hasEntry) history.pushState(null, "");
  else history.back();
}

addEventListener("popstate", () => {
  if (!isGoingBack) open.at(-1)?.();
  hasEntry = isGoingBack = false;
  setTimeout(matchHistory);
});

// A modal dialog closes itself.
addEventListener("keydown", ({ key, defaultPrevented }) => {
  if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]")) open.at(-1)?.();
});

/** Notes that something is open. Gives the function to call once it is not. */
export function makeDismissible(close: () => void): () => void {
  open.push(close);
  matchHistory();
  return () => {
    open.splice(open.indexOf(close), 1);
    setTimeout(matchHistory); // by when another may have taken its place
  };
}
