/** As `decodeURIComponent`, but a text with a malformed escape is returned unchanged. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Group 1 is the path, which starts with a slash or a drive letter. The drive's colon may be escaped. */
const fileUri = /^file:(?:\/\/(?:localhost)?(?=\/|[a-z](?::|%3a)))?(\/.*|[a-z](?::|%3a).*)$/is;

/** A `file:` URI as the path that an editor would show. Any other text is unchanged. */
export function filePath(given: string): string {
  const path = fileUri.exec(given.trim())?.[1];
  return path === undefined ? given : percentDecoded(path).replace(/^\/(?=[a-z]:)/i, '');
}

/**
 * As `filePath`, but only for a URI that is hard to read, having escapes or a drive letter. Any other stays as it is,
 * which also keeps the fingerprints that are made from it stable.
 */
export function readablePath(given: string): string {
  return /%|^file:\/*[a-z]:/i.test(given) ? filePath(given) : given;
}

/** An address without its scheme and host, unless that is all there is. */
export function withoutHost(url: string): string {
  return url.replace(/^(?:[a-z][a-z\d+.-]*:\/\/[^/?#]*|[\w.-]+:\d+)(?=[/?])/i, '');
}

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** Normalises a file's path for comparing: decoded, with forward slashes, and with no leading `/` or `./`. */
export function normalisedPath(file: string): string {
  return slashed(percentDecoded(filePath(file))).replace(/^(\.?\/)+/, '');
}

/** A path's folder, with its last separator, and the rest. */
export function splitPath(path: string): [folder: string, name: string] {
  const at = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return at < path.length ? [path.slice(0, at), path.slice(at)] : ['', path];
}

/** The deepest folder that holds both folders, with its last slash. */
export function commonFolder(...folders: [string, string]): string {
  const [one, other] = [slashed(folders[0]), slashed(folders[1])];
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  // The dot stands for a file's name, so that a prefix which ends in a slash is split there.
  return splitPath(`${one.slice(0, length)}.`)[0];
}

/** A folder, with `…` in place of `shared`, the folder that holds all of a share's files. Empty for `shared` itself. */
export function shortFolder(folder: string, shared: string): string {
  if (!shared || !slashed(folder).startsWith(shared)) return folder.slice(0, -1);
  const rest = slashed(folder).slice(shared.length, -1);
  return rest ? `…/${rest}` : '';
}

/** A path's last folder and its name: `src/main/web/App.java` gives `…/web/App.java`. */
export const briefFile = (path: string): string =>
  slashed(path).replace(/^.+\/(?=[^/]+\/[^/]+$)/, '…/');
