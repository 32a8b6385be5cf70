/** Every page of a list, or nothing if one is refused. `ask` is given the page before. */
export async function allPages<Page extends { more: boolean }>(
  kind: new () => Page,
  ask: (before: Page | undefined) => Promise<unknown>,
): Promise<[Page, ...Page[]] | undefined> {
  const first = await ask(undefined);
  if (!(first instanceof kind)) return undefined;
  const pages: [Page, ...Page[]] = [first];
  for (let last = first; last.more; pages.push(last)) {
    const page = await ask(last);
    if (!(page instanceof kind)) return undefined;
    last = page;
  }
  return pages;
}
