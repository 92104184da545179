import { chain } from './chain.ts';
import { checklist } from './checklist.ts';
import { compare } from './compare.ts';
import { cvss } from './cvss.ts';
import { finding } from './finding.ts';
import { home } from './home.ts';
import { keys } from './keys.ts';
import { landing } from './landing.ts';
import { problems } from './problems.ts';
import { prompt } from './prompt.ts';
import { reading } from './reading.ts';
import { record } from './record.ts';
import { report } from './report.ts';
import { shell } from './shell.ts';
import { signIn } from './sign-in.ts';
import { snapshots } from './snapshots.ts';
import { takeaway } from './takeaway.ts';
import { terms } from './terms.ts';
import { text } from './text.ts';

export const tables = {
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
  reading,
  record,
  report,
  shell,
  signIn,
  snapshots,
  takeaway,
  terms,
  text,
};
