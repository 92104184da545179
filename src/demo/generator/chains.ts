import type { SampleDetail, SampleRecord } from '../samples/types.ts';
import type { Flaw, Scan } from './flaws.ts';
import { idOf } from './scan.ts';
import * as kinds from './weaknesses.ts';

interface ChainTemplate {
  title: string;
  severity: string;
  uses: kinds.Weakness[];
  /** The rest of the chain's record, given the id of one finding for each entry of `uses`. */
  fieldsFor(ids: string[]): SampleRecord;
}

/** The real service's chain format is unknown, so each template uses a different plausible format. */
const templates: ChainTemplate[] = [
  {
    title: 'From a partner account to the server',
    severity: 'Critical',
    uses: [kinds.pathInjection, kinds.authorization, kinds.commandInjection],
    fieldsFor: ([read, act, run]) => ({
      summary: 'A partner learns a staff record’s id from a file, edits it, and runs a command.',
      impact: 'Full control of the application server.',
      steps: [
        { title: 'Read the export folder', vulId: read, prerequisites: ['A partner account'] },
        { vulId: act },
        { vulId: run },
      ],
    }),
  },
  {
    title: 'Forging an administrator’s session',
    severity: 'Critical',
    uses: [kinds.sqlInjection, kinds.pathInjection, kinds.commandInjection],
    fieldsFor: ([query, read, run]) => ({
      summary: 'A session needs both an account’s id and the signing key.',
      impact: 'An outsider runs commands as the service.',
      steps: [
        { step: 1, title: 'Read an administrator’s id', vulId: query },
        { step: 2, title: 'Read the signing key', vulId: read },
        { step: 3, title: 'Sign a session', dependsOn: [1, 2], join: 'AND' },
        { step: 4, title: 'Run a command', vulId: run, dependsOn: [3] },
      ],
    }),
  },
  {
    title: 'Two ways to the ledger',
    severity: 'High',
    uses: [kinds.scripting, kinds.crossSiteForgery, kinds.requestForgery],
    fieldsFor: ([script, forge, fetch]) => ({
      summary: 'Either way of acting as a member of staff reaches the internal ledger.',
      nodes: [
        { id: 'script', vulId: script },
        { id: 'forge', vulId: forge },
        { id: 'staff', title: 'Act as a member of staff', join: 'OR' },
        { id: 'ledger', title: 'Read the ledger', vulId: fetch },
      ],
      edges: [
        { from: 'script', to: 'staff', label: 'opens a search link' },
        { from: 'forge', to: 'staff', label: 'visits another site' },
        { from: 'staff', to: 'ledger' },
      ],
    }),
  },
  {
    title: 'Changing another customer’s records',
    severity: 'High',
    uses: [kinds.sqlInjection, kinds.authorization],
    fieldsFor: ([query, act]) => ({
      steps: [
        { stepNumber: 1, description: 'Collect record ids from the database.', vulId: query },
        { stepNumber: 2, description: 'Send each id as another user.', vulId: act },
        { stepNumber: 3, description: 'The owner is not told of the change.' },
      ],
      edges: [
        { from: 1, to: 2 },
        { from: 2, to: 3 },
      ],
    }),
  },
  {
    title: 'A trusted link that runs script',
    severity: 'Medium',
    uses: [kinds.openRedirect, kinds.scripting],
    fieldsFor: ([redirect, script]) => ({
      steps: [
        { step: 1, vulId: redirect },
        { step: 2, vulId: script, dependsOn: [1] },
        { step: 4, title: 'Take over the session', dependsOn: [2, 3] },
      ],
    }),
  },
  {
    title: '通过回调探测内网',
    severity: 'Medium',
    uses: [kinds.requestForgery, kinds.pathInjection],
    fieldsFor: (vulIds) => ({
      content: '1. 读取配置文件，得到内网服务的地址。\n2. 把该地址填入 `callbackUrl`，读取其响应。',
      vulIds,
    }),
  },
];

/** The flaws that each chain passes through. No two chains use the same flaw. */
export function flawsForChains(flaws: Flaw[]): Flaw[][] {
  const unused = new Set(flaws.filter(({ isVerified, isWithheld }) => isVerified && !isWithheld));
  return templates.map(({ uses }) =>
    uses.map((weakness) => {
      const flaw = [...unused].find((each) => each.weakness === weakness);
      if (!flaw || !unused.delete(flaw)) throw new Error(`A chain needs a ${weakness.category}.`);
      return flaw;
    }),
  );
}

/** The records of the chains whose flaws are all among `flaws`. Fixing one flaw removes its chain from a scan. */
export function chainsOf(chainFlaws: Flaw[][], flaws: Flaw[], scan: Scan): SampleDetail[] {
  return templates.flatMap(({ title, severity, fieldsFor }, index) => {
    const used = chainFlaws[index] ?? [];
    if (!used.every((flaw) => flaws.includes(flaw))) return [];
    const rest = fieldsFor(used.map(({ serial }) => idOf(serial, scan)));
    return { vulId: idOf(title, scan), title, severity, ...rest };
  });
}
