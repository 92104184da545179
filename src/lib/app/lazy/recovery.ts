// What it takes, besides asking again, to get a chunk of the viewer that failed to load.

const failedSheets: Element[] = [];

/** The bundler's loader asks for each stylesheet once, even if it never came. */
export function retryStylesheets(): void {
  for (const link of failedSheets.splice(0)) link.replaceWith(link.cloneNode());
}

/** A reload with the host out of reach would cost the reader the page. */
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
