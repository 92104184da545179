import { digits } from '../formats.ts';
import { terms } from './terms.ts';

/** The labels and sentences in a finding and in a chain, on a page and in an export. */
export const record = {
  area: 'record',
  /** The name of each field in core/fields. */
  fields: {
    id: 'ID',
    title: 'Title',
    category: 'Category',
    severity: 'Severity',
    score: 'CVSS score',
    weakness: 'Weakness',
    file: 'File',
    endpoint: 'Endpoint',
    purchaseStatus: 'Purchase status',
    cvss: 'CVSS vector',
    status: terms.serviceStatus,
    verification: 'Result',
    description: 'Description',
    impact: 'Impact',
    flow: 'Data flow',
    evidence: 'Evidence',
    proof: 'Proof of concept',
    output: 'PoC output',
    screenshots: 'Screenshots',
    fix: 'Fix',
    references: 'References',
    chains: 'Exploit chains',
    language: 'Language',
    other: 'Other details',
    location: 'Location',
    created: 'Created',
    updated: 'Updated',
  },
  /** Labels for the service's keys that are shown under "Other details". The meaning of `ovId` is not documented. */
  otherKeys: {
    ovid: 'Service reference (ovId)',
    taskid: 'Task ID',
    price: 'Price',
    confidence: 'Confidence',
    urgency: 'Urgency',
  },
  grades: {
    critical: 'critical',
    immediate: 'immediate',
    high: 'high',
    medium: 'medium',
    low: 'low',
  },
  shortId: 'Short ID',
  scoreDiffers: (score: string): string =>
    `The vector gives ${score}. The score shown is the one supplied.`,
  withheld: 'Details not included. Ask the person who sent this report for them.',
  roles: { source: 'Input (source)', step: 'Step', sink: 'Dangerous call (sink)' },
  columns: (from: number, to: number | null): string =>
    to === null ? `column ${from}` : `columns ${from}–${to}`,
  script: 'Script',
  output: 'What happened',
  requestHeaders: 'Request headers',
  requestBody: 'Request body',
  responses: 'Responses compared',
  parties: { original: 'Original', attacker: 'Attacker', unauthenticated: 'Unauthenticated' },
  versus: (one: string, other: string): string => `${one} vs ${other}`,
  httpStatus: 'Status',
  likeness: {
    same: 'Same response',
    nearly: 'Nearly the same response',
    different: 'Different response',
    withPercent: (verdict: string, percent: number): string => `${verdict} (${percent}%)`,
    alike: (percent: number): string => `${percent}% alike`,
  },
  reasoning: 'Reasoning',
  principle: 'Principle',
  method: 'How to fix it',
  before: 'Before',
  after: 'After',
  alternatives: 'Alternatives',
  stopgaps: 'Until it is fixed',
  urgent: (grade: string): string => `Urgency: ${grade}`,
  partOf: 'Part of these exploit chains',
  summary: 'Summary',
  steps: 'Steps',
  step: (number: string): string => `Step ${number}`,
  prerequisites: 'Prerequisite',
  noRoutes: {
    'no-steps':
      'No steps were recognised in the record, so there is no graph, and nothing is said of what breaks this chain.',
    unlinked:
      'The record does not say how these steps connect, so there is no graph, and nothing is said of what breaks this chain.',
    unread:
      'The record may connect its steps in a way that the viewer can’t read, so nothing is said of what breaks this chain. See “Other details”.',
    stray:
      'The record links some steps and leaves others unlinked, so nothing is said of what breaks this chain.',
    unresolved:
      'These links could not be matched to a step, so nothing is said of what breaks this chain:',
  },
  tooLarge: (steps: number, links: number): string =>
    `A chain of more than ${digits(steps)} steps or ${digits(links)} links is listed, but not drawn or analysed.`,
  leadsTo: 'Leads to',
  needs: { all: 'Needs all of its inputs', any: 'Needs any one input' },
  relatedFindings: 'Related findings',
  fixFirst: 'What to fix first',
  verdicts: {
    broken: 'Counting what is marked fixed or closed by the service, no route reaches the impact.',
    straight: 'This chain has one route, so fixing any one of its findings breaks it.',
    unbreakable: 'No single fix breaks this chain.',
    undecided:
      'No single fix is sure to break this chain: the record doesn’t say whether a step with several inputs needs them all.',
  },
  breakers: (count: number, isPartlyFixed: boolean): string => {
    const routes = `every route${isPartlyFixed ? ' that is left' : ''}`;
    return count === 1
      ? `One finding lies on ${routes}. Fixing it breaks the chain.`
      : `${digits(count)} findings lie on ${routes}. Fixing any one of them breaks the chain.`;
  },
  ifEveryStepIsNeeded: {
    broken:
      'If every step is needed, what is marked fixed or closed by the service already breaks this chain.',
    straight: 'If every step is needed, fixing any one of this chain’s findings breaks it.',
  },
  alreadyCounted: 'Counted as out of an attacker’s reach:',
  assumed:
    'The assessment lists the steps, but does not say how they connect. Each is taken to need the one before it.',
  derived:
    'This goes by how the steps connect, and is not stated by the assessment. A step with several inputs is taken to need any one, unless the record says all.',
  image: 'Image',
  damagedImage: 'This image is damaged and cannot be shown. The saved copy holds its data.',
};
