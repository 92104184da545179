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

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** One spelling of a file's path, so that two can be compared. */
export function plainPath(file: string): string {
  return slashed(unescaped(filePath(file))).replace(/^(\.?\/)+/, '');
}

/** A path's folder, with its last separator, and the rest. */
export function splitPath(path: string): [folder: string, name: string] {
  const at = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return at < path.length ? [path.slice(0, at), path.slice(at)] : ['', path];
}

/** The folder that two folders are both in. */
export function commonFolder(...folders: [string, string]): string {
  const [one, other] = [slashed(folders[0]), slashed(folders[1])];
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return splitPath(`${one.slice(0, length)}.`)[0];
}

/** A folder without the one that the whole share is in. Empty if it is that one. */
export function shortFolder(folder: string, shared: string): string {
  const rest = slashed(folder).slice(shared.length, -1);
  return shared && slashed(folder).startsWith(shared) ? rest && `…/${rest}` : folder.slice(0, -1);
}

/** A path's last folder and its name. */
export const briefFile = (path: string): string =>
  slashed(path).replace(/^.+\/(?=[^/]+\/[^/]+$)/, '…/');
