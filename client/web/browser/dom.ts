// For the canvas and the instruments, which have no Preact. Users' words only ever become text nodes and attributes:
// nothing here parses HTML.

type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

// Each of these leaves the page alone if nothing would change, so that it can be called for every frame.

export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function show(element: Element, isShown: boolean): void {
  element.toggleAttribute("hidden", !isShown);
}

export function isTextBox(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input[type=text], input[type=password], textarea");
}

/** Whether the focus was last moved with Tab, and not with a pointer. The styles read it too. */
export function isTabbing(): boolean {
  return document.documentElement.classList.contains("tabbing");
}

export function setTabbing(isOn: boolean): void {
  document.documentElement.classList.toggle("tabbing", isOn);
}

export function moveTo(element: HTMLElement, { x, y }: { x: number; y: number }): void {
  element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}
