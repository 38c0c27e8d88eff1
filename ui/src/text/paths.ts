export const baseName = (path: string) => path.split(/[/\\]/).findLast(Boolean) ?? path;

/** Empty for a name with no folder before it. */
export const parentOf = (path: string) => path.replace(/[/\\]?[^/\\]*$/, "");

export const extensionOf = (path: string) => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

export function shortenHome(path: string, home: string | null) {
  const rest = home && path.startsWith(home) ? path.slice(home.length) : null;
  return rest !== null && /^([/\\]|$)/.test(rest) ? `~${rest}` : path;
}

/** Nothing, unless it is a web address. */
export function hostOf(url: string): string | undefined {
  try {
    const { protocol, host } = new URL(url);
    return /^https?:$/.test(protocol) ? host : undefined;
  } catch {
    return undefined;
  }
}

/** The path in a link to a file. Nothing for an address with a scheme or a host, or for a place in the page. */
export function fileOf(url: string): string | undefined {
  if (/^([a-z][\w+.-]*:|\/\/|#|$)/i.test(url)) return undefined;
  try {
    return decodeURIComponent(url.replace(/#.*/, "")).replace(/^\.\//, "");
  } catch {
    return undefined;
  }
}
