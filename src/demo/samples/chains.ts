import type { SampleDetail } from './types.ts';

interface Step {
  title: string;
  description: string;
  vulId?: string;
}

export type SampleChain = SampleDetail & {
  title: string;
  severity: string;
  summary: string;
  impact: string;
  steps?: Step[];
  nodes?: (Step & { id: string })[];
  edges?: { from: string; to: string }[];
};

export const searchToServer: SampleChain = {
  vulId: 'c1',
  title: 'From the search box to code on the server',
  severity: 'critical',
  summary:
    'A visitor with **no account** reads staff password hashes through the product search, recovers one password, and uses the promotion editor to run code.',
  impact: 'Full control of the application server, including the checkout.',
  steps: [
    {
      title: 'Read staff password hashes',
      description: 'The product search returns rows from the accounts table.',
      vulId: 'v1',
    },
    {
      title: 'Recover a password',
      description: 'Unsalted MD5 gives little protection against offline guessing.',
      vulId: 'v8',
    },
    { title: 'Sign in to the back office', description: 'Staff accounts have no second factor.' },
    {
      title: 'Run code through a promotion rule',
      description: 'The preview evaluates the rule with full access to Java types.',
      vulId: 'v6',
    },
  ],
};

export const staffTakeover: SampleChain = {
  vulId: 'c2',
  title: 'Two ways from a staff browser to the server',
  severity: 'critical',
  summary: `A planted review or a forged email change each lets an outsider act as a staff member.

Fixing one of them leaves the other open. **Both routes pass through the promotion preview**, so fixing that keeps the outsider off the server.`,
  impact: 'An outsider controls the application server after one page view by a staff member.',
  nodes: [
    {
      id: 'review',
      title: 'Plant a script in a review',
      description: 'It runs when a staff member opens the moderation queue.',
      vulId: 'v9',
    },
    {
      id: 'email',
      title: 'Change a staff email address',
      description: 'A page on another site submits the account form.',
      vulId: 'v5',
    },
    {
      id: 'reset',
      title: 'Reset the password',
      description: "The reset link goes to the outsider's inbox.",
    },
    {
      id: 'staff',
      title: 'Act as a staff member',
      description: 'Either route gives access to the back office API.',
    },
    {
      id: 'rule',
      title: 'Run code through a promotion rule',
      description: 'The preview evaluates the rule with full access to Java types.',
      vulId: 'v6',
    },
    {
      id: 'server',
      title: 'Control the server',
      description: "The code runs with the shop's database and payment settings in reach.",
    },
  ],
  edges: [
    { from: 'review', to: 'staff' },
    { from: 'email', to: 'reset' },
    { from: 'reset', to: 'staff' },
    { from: 'staff', to: 'rule' },
    { from: 'rule', to: 'server' },
  ],
};

export const invoiceHarvest: SampleChain = {
  vulId: 'c3',
  title: "Downloading other customers' invoices",
  severity: 'high',
  summary:
    'Invoice files have names that are hard to guess. An error message and an unguarded receipt give away **the folder and the name**, and the download endpoint does the rest.',
  impact: 'Any customer can collect the billing address and purchases of every other customer.',
  steps: [
    {
      title: 'Learn the folder layout',
      description: 'An error shows that each customer has a folder under one root.',
      vulId: 'v4',
    },
    {
      title: 'Collect invoice names',
      description: 'Each receipt names its invoice file, whoever asks for it.',
      vulId: 'v3',
    },
    {
      title: 'Download the invoices',
      description: "A relative path leads into the other customer's folder.",
      vulId: 'v7',
    },
  ],
};
