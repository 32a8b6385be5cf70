/** What follows the page's address. */
export const linkSuffix = (): string => location.search + location.hash;

/** A value that the link gives after its # or its ?, or an empty one. */
export function fromLink(name: string): string {
  return (
    new URLSearchParams(location.hash.slice(1)).get(name) ??
    new URLSearchParams(location.search).get(name) ??
    ""
  );
}
