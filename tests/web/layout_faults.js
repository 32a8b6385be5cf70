// Each of these runs in the page, and lists what is wrong with the screen as it stands.

import axe from "axe-core";

/** Things that overlap, text that is cut off, and controls that no scrolling brings within reach. */
export function layoutFaults() {
  const top =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector(".enlarged") ??
    document.body;
  const faults = [];
  const nameOf = (each) => `${each.localName} "${(each.ariaLabel ?? each.textContent).slice(0, 30)}"`;
  const ancestorsOf = (each) =>
    each === top ? [] : [each.parentElement, ...ancestorsOf(each.parentElement)];
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true }) &&
    !each.closest(".unseen, .handle, .tip, option, .katex, svg title, .drawing *");
  const all = [...top.querySelectorAll("*")].filter(isShown);
  const controls = all.filter((each) => each.matches("button, input, select, a, summary"));
  const texts = all.filter((each) =>
    [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
  );
  const overflowOf = (each) => getComputedStyle(each).overflowY;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const inkOf = (each) => {
    const range = document.createRange();
    range.selectNodeContents(each);
    return range.getBoundingClientRect();
  };

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const each of all) {
    if (
      overflowOf(each) === "auto" &&
      each.scrollWidth > each.clientWidth + 1 &&
      !each.matches(".sheet, .palette")
    )
      faults.push(`${each.className} scrolls sideways`);
  }

  // Only a name, which can be any length, may be cut short.
  for (const each of texts.filter((one) => !one.closest("bdi, .roster-button"))) {
    const frame = [each, ...ancestorsOf(each)].find(
      (one) => one.matches("button, .card, .box, .status, .top-bar") || overflowOf(one) !== "visible",
    );
    const [ink, box] = [inkOf(each), frame?.getBoundingClientRect() ?? { left: 0, right: innerWidth }];
    if (frame && overflowOf(frame) === "auto") continue;
    if (
      ink.left < box.left - 1 ||
      ink.right > box.right + 1 ||
      ink.top < box.top - 2 ||
      ink.bottom > box.bottom + 2
    )
      faults.push(`${nameOf(each)} is cut off`);
  }

  const things = [
    ...new Set([
      ...controls,
      ...texts,
      ...all.filter((each) => each.matches(".card, .surface, .plot-area, .qr")),
    ]),
  ]
    .filter((each) => !each.closest(".sheet tbody, .file-picker input"))
    .map((each) => {
      const frames = ancestorsOf(each).filter((one) => overflowOf(one) !== "visible");
      return { each, box: [each, ...frames].map((one) => one.getBoundingClientRect()).reduce(shared) };
    });
  const mayBeOver = (a, b) =>
    a.contains(b) ||
    (a.matches(".surface") && b.closest(".on-picture, .grip")) ||
    (a.matches(".grip") && b.closest(".grip")) ||
    a.closest(".desk > .status, .sheet th:first-child");
  for (const [place, first] of things.entries()) {
    for (const second of things.slice(place + 1)) {
      const { left, top: upper, right, bottom } = shared(first.box, second.box);
      const isWrapped =
        [first, second].some(({ each }) => each.getClientRects().length > 1) &&
        first.each.parentElement === second.each.parentElement;
      if (
        right - left > 2 &&
        bottom - upper > 2 &&
        !isWrapped &&
        !mayBeOver(first.each, second.each) &&
        !mayBeOver(second.each, first.each)
      )
        faults.push(`${nameOf(first.each)} overlaps ${nameOf(second.each)}`);
    }
  }

  const scrollers = [document.documentElement, ...all].map((each) => [each, each.scrollLeft, each.scrollTop]);
  for (const each of controls) {
    each.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const isForced = ancestorsOf(each).some(
      (one) => overflowOf(one) === "hidden" && one.scrollTop + one.scrollLeft !== 0,
    );
    const isWhole = x >= -1 && y >= -1 && x + width <= innerWidth + 1 && y + height <= innerHeight + 1;
    if (isForced || !isWhole || !each.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`${nameOf(each)} is out of reach`);
  }
  for (const [each, left, upper] of scrollers) each.scrollTo(left, upper);
  return faults;
}

/** In a pseudo-locale: words that still have plain Latin letters, but for these, which someone has typed, and a lesson's own. */
export function untranslatedText(typed) {
  const plain = (text) =>
    typed.reduce((rest, word) => rest.replaceAll(word, ""), text ?? "").match(/[A-Za-z]{3,}/);
  return [...document.body.querySelectorAll("*")]
    .filter((each) => !each.closest("[translate=no], .markdown, .choices, .choice-bars, .answer"))
    .flatMap((each) => [
      ...[...each.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")),
      ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name)),
    ])
    .filter(plain);
}

const wcag22aa = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe-core finds. This one runs outside the page. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (values) => window.axe.run({ runOnly: { type: "tag", values }, preload: false }),
    wcag22aa,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}
