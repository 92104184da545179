/** Every message table, by its area. English sets the type, so no translation can lack a message. */
export interface Tables {
  chain: typeof import('./en/chain.ts').chain;
  checklist: typeof import('./en/checklist.ts').checklist;
  compare: typeof import('./en/compare.ts').compare;
  cvss: typeof import('./en/cvss.ts').cvss;
  exportMessages: typeof import('./en/export-menu.ts').exportMessages;
  finding: typeof import('./en/finding.ts').finding;
  home: typeof import('./en/home.ts').home;
  keys: typeof import('./en/keys.ts').keys;
  landing: typeof import('./en/landing.ts').landing;
  overview: typeof import('./en/overview.ts').overview;
  problems: typeof import('./en/problems.ts').problems;
  prompt: typeof import('./en/prompt.ts').prompt;
  record: typeof import('./en/record.ts').record;
  report: typeof import('./en/report.ts').report;
  shell: typeof import('./en/shell.ts').shell;
  signIn: typeof import('./en/sign-in.ts').signIn;
  snapshots: typeof import('./en/snapshots.ts').snapshots;
  terms: typeof import('./en/terms.ts').terms;
  text: typeof import('./en/text.ts').text;
}

/** The tables that describe a finding, on a page and in an export. */
export type Messages = Pick<Tables, 'terms' | 'record' | 'report'>;
