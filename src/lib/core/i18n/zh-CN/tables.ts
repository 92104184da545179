import type { Tables } from '../tables.ts';
import { chain } from './chain.ts';
import { checklist } from './checklist.ts';
import { compare } from './compare.ts';
import { cvss } from './cvss.ts';
import { exportMessages } from './export-menu.ts';
import { finding } from './finding.ts';
import { home } from './home.ts';
import { keys } from './keys.ts';
import { landing } from './landing.ts';
import { overview } from './overview.ts';
import { problems } from './problems.ts';
import { prompt } from './prompt.ts';
import { record } from './record.ts';
import { report } from './report.ts';
import { shell } from './shell.ts';
import { signIn } from './sign-in.ts';
import { snapshots } from './snapshots.ts';
import { terms } from './terms.ts';
import { text } from './text.ts';

export const tables: Tables = {
  chain,
  checklist,
  compare,
  cvss,
  finding,
  home,
  keys,
  landing,
  problems,
  prompt,
  overview,
  record,
  report,
  shell,
  signIn,
  snapshots,
  exportMessages,
  terms,
  text,
};
