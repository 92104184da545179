export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A `file:` URI as the path that an editor would show. Any other text is unchanged. */
export function filePath(given: string): string {
  const path = /^file:(?:\/\/(?:localhost)?(?=\/|[a-z](?::|%3a)))?(\/.*|[a-z](?::|%3a).*)$/is.exec(
    given.trim(),
  )?.[1];
  return path === undefined ? given : unescaped(path).replace(/^\/(?=[a-z]:)/i, '');
}

/** A `file:` URI that reads well stays as it is, and so do the fingerprints that are made of it. */
export function readablePath(given: string): string {
  return /%|^file:\/*[a-z]:/i.test(given) ? filePath(given) : given;
}

/** An address without its scheme and host, unless that is all there is. */
export function withoutHost(url: string): string {
  return url.replace(/^(?:[a-z][a-z\d+.-]*:\/\/[^/?#]*|[\w.-]+:\d+)(?=[/?])/i, '');
}
