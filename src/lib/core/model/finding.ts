import type { ChainMention } from './chain.ts';
import type { JsonObject } from '../json/json.ts';
import type { Moment } from './moment.ts';
import { withoutHost } from '../text/paths.ts';
import type { ServiceStatus } from './service-status.ts';
import type { Severity } from './severity.ts';

export interface Place {
  file: string | null;
  line: number | null;
}

/** The fields that a row of the list shows. They are cheap to decode; the rest of a finding is not. */
export interface Heading {
  id: string | null;
  title: string | null;
  /** The record has no title, so `title` was made from a rule's id, the description's first line or the like. */
  titleIsBorrowed: boolean;
  category: string | null;
  severity: Severity;
  score: number | null;
  cwes: number[];
  /** Where the finding is, as one text: the service's own words, or else a package or a resource. */
  location: string | null;
  place: Place | null;
  method: string | null;
  url: string | null;
  verification: Verification | null;
  status: ServiceStatus | null;
  purchaseStatus: string | null;
  /** The service holds back the finding's details, because the finding has not been purchased. */
  withheld: boolean;
}

/** A listing: consecutive lines of one file, numbered where the service numbers them. */
export interface Snippet {
  file: string | null;
  /** The header line that the file and range came from. */
  header: string | null;
  lines: { number: number | null; text: string }[];
}

export interface FlowStep extends Place {
  role: 'source' | 'step' | 'sink';
  column: number | null;
  endColumn: number | null;
  method: string | null;
  message: string | null;
  /** The code at the step. If the step comes with a listing, this is the step's own line of it. */
  code: string | null;
  /** The code around the step, if the step comes with a numbered listing. */
  listings: Snippet[];
}

/** The output of a PoC that sends one request as several users, and compares the responses. */
export interface ComparedResponses {
  replies: { who: string; status: string | null; body: string | null }[];
  similarities: { between: string; similarity: number | null; aboveThreshold: boolean | null }[];
  reasoning: string | null;
  /** Markdown. */
  page: string | null;
}

export interface Proof {
  script: string | null;
  request: { headers: string | null; body: string | null } | null;
  output: string | null;
  comparison: ComparedResponses | null;
}

export interface Advice {
  title: string | null;
  description: string | null;
  /** When an alternative applies, how urgent a stopgap is, or what kind of source a reference is. */
  note: string | null;
  url: string | null;
}

/** What the assessment says to do about a finding. */
export interface Remediation {
  /** Markdown. The structured texts below are plain. */
  text: string | null;
  principle: string | null;
  method: string | null;
  before: string | null;
  after: string | null;
  explanation: string | null;
  alternatives: Advice[];
  stopgaps: Advice[];
  references: Advice[];
  confidence: string | null;
}

export type Verification = { word: string; verified: boolean | null };

export interface Picture {
  /** An embedded PNG or JPEG. */
  src: string;
  caption: string | null;
}

export interface Finding extends Heading {
  description: string | null;
  impact: string | null;
  vector: string | null;
  language: string | null;
  createdAt: Moment | null;
  updatedAt: Moment | null;
  flow: FlowStep[];
  snippets: Snippet[];
  proof: Proof | null;
  screenshots: Picture[];
  fix: Remediation | null;
  references: Advice[];
  chains: ChainMention[];
  other: JsonObject;
}

export const proofStates = ['verified', 'unverified', 'withheld'] as const;
export type ProofState = (typeof proofStates)[number];

/** Null if the record gives no verification result, or gives one in an unrecognised word. */
export function proofOf({ withheld, verification }: Heading): ProofState | null {
  if (withheld) return 'withheld';
  const verified = verification?.verified ?? null;
  if (verified === null) return null;
  return verified ? 'verified' : 'unverified';
}

export function placeText({ file, line }: Place): string {
  return line === null ? (file ?? '') : `${file ?? ''}:${line}`;
}

export function fileText(heading: Heading): string | null {
  return heading.place ? placeText(heading.place) : heading.location;
}

export function endpointText({ method, url }: Heading): string | null {
  return [method, url].filter(Boolean).join(' ') || null;
}

/** The endpoint without its host, since each scan runs against a different temporary host. */
export function routeText(heading: Heading): string | null {
  return endpointText({ ...heading, url: heading.url && withoutHost(heading.url) });
}

/** The shortest way to say where a finding is. */
export function whereText(heading: Heading): string | null {
  return routeText(heading) ?? fileText(heading);
}

export function cweText(cwes: number[]): string {
  return cwes.map((cwe) => `CWE-${cwe}`).join(', ');
}

export function cweAddress(cwe: number): string {
  return `https://cwe.mitre.org/data/definitions/${cwe}.html`;
}
