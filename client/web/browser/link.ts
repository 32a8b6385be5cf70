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

/** Whether a link works only on this computer. */
export const isLocal = (link: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(link).hostname);

export const isBareAddress = (link: string): boolean => /^([\d.]+|\[.*\])$/.test(new URL(link).hostname);
