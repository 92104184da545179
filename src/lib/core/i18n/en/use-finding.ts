import type { CodeProblem } from '../../project/own-code.ts';
import type { HostProblem } from '../../project/own-host.ts';

/** The menu on a finding. */
export const useFinding = {
  area: 'useFinding',
  panels: { run: 'Run it on my host', code: 'Open in my code', advisory: 'Draft an advisory' },
  copyTicket: 'Copy as ticket',
  copyTask: 'Copy for a coding agent',
  copiedInPart: 'Copied, without the details',
  save: 'Save',
  kept: 'Kept in this browser, for this project. Save it empty to forget it.',
  notKept:
    'This browser’s storage is blocked or full, so this lasts only while the report is open.',
  run: {
    address: 'Address of your own test copy',
    problems: {
      notAnAddress: 'This is not a web address. Give one such as http://localhost:8080.',
      hasMore: 'Give the address alone, with no user name, password or query.',
    } satisfies Record<HostProblem, string>,
    readFirst:
      'Read it first: it is someone else’s attack, and may change or delete data. Run it only on a host of your own. A run that fails doesn’t prove a fix. This page sends nothing.',
    testHost: 'The test host, probably',
    replaced: (host: string): string => `Your address is in place of ${host}.`,
    noHost:
      'It is not clear which host was tested, so the script is unchanged. Put your address in before you run it.',
    toReplace:
      'What is highlighted may be a session, a port or another host. Replace it with your own.',
    altered: (names: string[]): string =>
      `HTTP can’t carry these headers as they are, so they are escaped or left out: ${names.join(', ')}.`,
    lacksHeaders: 'The request’s headers could not be read. Add them from the proof below.',
    script: 'Script, for your host',
    command: 'Command for bash or zsh, not for cmd or PowerShell',
  },
  code: {
    location: 'Repository or folder',
    locationHint: 'An address on GitHub, GitLab or Gitee, or a folder’s full path for VS Code.',
    branch: 'Branch',
    prefixes: 'If the paths don’t match',
    reportPrefix: 'Take this off the start of each path',
    ownPrefix: 'Put this in its place',
    problems: {
      notALocation:
        'This names no repository or folder. Give one such as https://github.com/owner/name.',
      notFullPath: 'Give the folder’s full path, such as /home/me/app or C:\\code\\app.',
      unknownHost:
        'This is not known to be GitHub, GitLab or Gitee. For one of those under another name, paste the address of a branch’s page. For a folder, give its full path.',
      needsBranch: 'Give the branch too.',
    } satisfies Record<CodeProblem, string>,
    unlinkable: 'This finding’s path can’t be followed in your code, so it is no link.',
    linked: 'Each file and line is now a link:',
  },
  advisory: {
    label: 'Advisory draft',
    hint: 'It is in the order of GitHub’s form. Fill in what is in brackets. It holds no PoC, ID or link.',
  },
};
