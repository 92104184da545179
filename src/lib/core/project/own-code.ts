// Links from a finding's file and line to the reader's own code: in a repository on the web, or in VS Code.
import type { Place } from '../model/finding.ts';
import { filePath, normalisedPath, percentDecoded } from '../text/paths.ts';
import { cleanPasted } from './pasted-input.ts';

/** Where the reader's code is, as they typed it. */
export interface OwnCode {
  /** A repository's address, or a folder's full path. */
  location: string;
  branch: string;
  /** Where the report's paths differ from the reader's, `reportPrefix` is replaced with `ownPrefix`. */
  reportPrefix: string;
  ownPrefix: string;
}

export type CodeProblem = 'notALocation' | 'notFullPath' | 'unknownHost' | 'needsBranch';

/** A link is `start`, the file's path, `lineSign` and the line's number. */
export interface CodeRoot {
  start: string;
  lineSign: '#L' | ':';
}

const segmentsOf = (path: string): string[] =>
  path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');

/** A lone surrogate is replaced first, because `encodeURIComponent` would throw on it. */
const encoded = (segments: string[]): string =>
  segments.map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\ufffd'))).join('/');

function folderRoot(folder: string): CodeRoot {
  // A path that is copied from a shell has its spaces escaped.
  const path = encoded(segmentsOf(folder.replaceAll('\\ ', ' '))).replace(/^([a-z])%3A/i, '$1:');
  return { start: `vscode://file/${path}`.replace(/\/$/, ''), lineSign: ':' };
}

/** The `git@host:` or `ssh://git@host:22/` that starts a clone address. Group 1 is the host. */
const sshPrefix = /^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])/;
/** Group 1 is the repository, as `/owner/name`, and group 2 is any page within it, as `/tree/main`. */
const repositoryPath = /^(\/[^/]+\/.+?)(?:\.git)?(\/(?:-|tree|blob)\/.*)?\/?$/;
/** The branch in the path of a folder's page (group 1) or a file's page (group 2). */
const branchInPage = /^(?:\/-)?\/(?:tree\/(.+)|blob\/([^/]+))/;

/** `text` is the address of any page of a repository, or its clone address. */
function repositoryRoot(text: string, typedBranch: string): CodeRoot | CodeProblem {
  const web = text.replace(sshPrefix, '$1/');
  let url: URL;
  try {
    url = new URL(web.includes('//') ? web : `https://${web}`);
  } catch {
    return 'notALocation';
  }
  const [, name, page = ''] = repositoryPath.exec(url.pathname) ?? [];
  if (!name || !/^https?:$/.test(url.protocol)) return 'notALocation';

  // If the host's name doesn't say which service it is, a page's address does: only GitLab's have `/-/`.
  const service = /git(?:hub|lab|ee)/.exec(url.hostname)?.[0];
  if (!service && !page) return 'unknownHost';
  const isGitLab = service === 'gitlab' || page.startsWith('/-/');
  // Only GitLab has groups within groups.
  const repository = isGitLab ? name : `/${segmentsOf(name).slice(0, 2).join('/')}`;
  const [, inTree, inBlob] = branchInPage.exec(page) ?? [];
  const branch = typedBranch || percentDecoded(inTree ?? inBlob ?? '');
  if (!branch && service === 'gitee') return 'needsBranch';
  // On GitHub and GitLab, HEAD stands for the default branch.
  const files = `${isGitLab ? '/-' : ''}/blob/${encoded(segmentsOf(branch)) || 'HEAD'}`;
  return { start: url.origin + repository + files, lineSign: '#L' };
}

export function codeRootOf({ location, branch }: OwnCode): CodeRoot | CodeProblem {
  const text = filePath(cleanPasted(location));
  const isAbsolutePath = /^(?:\/(?!\/)|[a-z]:[/\\])/i.test(text);
  if (isAbsolutePath) return folderRoot(text);
  // Such as `~/app`, `./app`, `%HOME%`, `$HOME` or `\\server`.
  if (/^[~.%$\\]/.test(text)) return 'notFullPath';
  return repositoryRoot(text.normalize('NFKC'), cleanPasted(branch));
}

/**
 * Null if the reader's location is not valid, if the file is a URL, or if a `..` could lead out of the reader's code.
 */
export function codeLink({ file, line }: Place, code: OwnCode): string | null {
  const root = codeRootOf(code);
  if (typeof root === 'string' || !file || /^(?!file:)[a-z][\w+.-]+:\/\//i.test(file)) return null;
  const given = segmentsOf(normalisedPath(file));
  const prefix = segmentsOf(normalisedPath(cleanPasted(code.reportPrefix)));
  const hasPrefix = prefix.every((segment, at) => segment === given[at]);
  const own = hasPrefix
    ? [...segmentsOf(cleanPasted(code.ownPrefix)), ...given.slice(prefix.length)]
    : given;
  if (own.length === 0 || own.includes('..')) return null;
  return `${root.start}/${encoded(own)}${line === null ? '' : root.lineSign + line}`;
}
