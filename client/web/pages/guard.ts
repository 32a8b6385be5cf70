// Runs before a page's own script, and says so if that fails to load or to start. It needs nothing that could fail
// too, and so has no translation.

function tellOfFailure(why: unknown): void {
  if (!document.body) {
    addEventListener("DOMContentLoaded", () => tellOfFailure(why));
  } else if (!document.querySelector("main")) {
    const text = document.createElement("p");
    text.className = "join";
    text.setAttribute("role", "alert");
    text.textContent = `physroom could not start: ${why}. Load the page again. It needs Chrome 100, Firefox 100, Safari 15.4 or later.`;
    document.body.textContent = "";
    document.body.append(text);
  }
}

addEventListener(
  "error",
  ({ target, message }) => {
    if (target instanceof HTMLScriptElement) tellOfFailure("its script did not arrive");
    else if (message) tellOfFailure(message);
  },
  { capture: true },
);
addEventListener("unhandledrejection", ({ reason }) => tellOfFailure(reason));
