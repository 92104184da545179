// What it takes, besides importing it again, to recover from a chunk that failed to load.

const failedSheets: Element[] = [];

/** The bundler's loader never requests a stylesheet twice, even one that failed. A fresh `<link>` does. */
export function retryStylesheets(): void {
  for (const link of failedSheets.splice(0)) link.replaceWith(link.cloneNode());
}

/** Check this before a reload, which with the host unreachable would lose the page that the reader has. */
export async function isHostReachable(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: 'reload' }).catch(() => null);
  return response?.ok ?? false;
}

export function watchStylesheets(): void {
  const note = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedSheets.push(target);
  };
  document.addEventListener('error', note, true);
}
