// Links from a finding's file and line to the reader's own code: in a repository on the web, or in VS Code.
import type { Place } from '../model/finding.ts';
import { filePath, plainPath, unescaped } from '../text/paths.ts';
import { tidied } from './typed.ts';

/** As the reader typed it. */
export interface OwnCode {
  /** A repository's address, or a folder's full path. */
  location: string;
  branch: string;
  /** The start of the report's paths that the reader's code lacks, and what it has in that place. */
  reportPrefix: string;
  ownPrefix: string;
}

export type CodeProblem = 'notALocation' | 'notFullPath' | 'unknownHost' | 'needsBranch';

/** A link is the start, the file's path, and the line after its sign. */
export interface CodeRoot {
  start: string;
  lineSign: '#L' | ':';
}

const segmentsOf = (path: string): string[] =>
  path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');

const encoded = (segments: string[]): string =>
  segments.map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\ufffd'))).join('/');

function folderRoot(folder: string): CodeRoot {
  // A path that is copied from a shell has its spaces escaped.
  const path = encoded(segmentsOf(folder.replaceAll('\\ ', ' '))).replace(/^([a-z])%3A/i, '$1:');
  return { start: `vscode://file/${path}`.replace(/\/$/, ''), lineSign: ':' };
}

/** It takes the address of any page of a repository, or the one that it is cloned by. */
function repositoryRoot(text: string, typedBranch: string): CodeRoot | CodeProblem {
  const web = text.replace(/^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])/, '$1/');
  let url: URL;
  try {
    url = new URL(web.includes('//') ? web : `https://${web}`);
  } catch {
    return 'notALocation';
  }
  const [, name, page = ''] =
    /^(\/[^/]+\/.+?)(?:\.git)?(\/(?:-|tree|blob)\/.*)?\/?$/.exec(url.pathname) ?? [];
  if (!name || !/^https?:$/.test(url.protocol)) return 'notALocation';

  // Under another name, the address of a page shows the kind: GitLab sets its pages apart with `/-/`.
  const service = /git(?:hub|lab|ee)/.exec(url.hostname)?.[0];
  if (!service && !page) return 'unknownHost';
  const isGitLab = service === 'gitlab' || page.startsWith('/-/');
  // Only GitLab has groups within groups.
  const repository = isGitLab ? name : `/${segmentsOf(name).slice(0, 2).join('/')}`;
  const [, inTree, inBlob] = /^(?:\/-)?\/(?:tree\/(.+)|blob\/([^/]+))/.exec(page) ?? [];
  const branch = typedBranch || unescaped(inTree ?? inBlob ?? '');
  if (!branch && service === 'gitee') return 'needsBranch';
  // On GitHub and GitLab, HEAD stands for the default branch.
  const files = `${isGitLab ? '/-' : ''}/blob/${encoded(segmentsOf(branch)) || 'HEAD'}`;
  return { start: url.origin + repository + files, lineSign: '#L' };
}

export function codeRootOf({ location, branch }: OwnCode): CodeRoot | CodeProblem {
  const text = filePath(tidied(location));
  if (/^(?:\/(?!\/)|[a-z]:[/\\])/i.test(text)) return folderRoot(text);
  if (/^[~.%$\\]/.test(text)) return 'notFullPath';
  return repositoryRoot(text.normalize('NFKC'), tidied(branch));
}

/** Null for a file that is an address, or that would lead out of the reader's code. */
export function codeLink({ file, line }: Place, code: OwnCode): string | null {
  const root = codeRootOf(code);
  if (typeof root === 'string' || !file || /^(?!file:)[a-z][\w+.-]+:\/\//i.test(file)) return null;
  const given = segmentsOf(plainPath(file));
  const prefix = segmentsOf(plainPath(tidied(code.reportPrefix)));
  const hasPrefix = prefix.every((segment, at) => segment === given[at]);
  const own = hasPrefix
    ? [...segmentsOf(tidied(code.ownPrefix)), ...given.slice(prefix.length)]
    : given;
  if (own.length === 0 || own.includes('..')) return null;
  return `${root.start}/${encoded(own)}${line === null ? '' : root.lineSign + line}`;
}
