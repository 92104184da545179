import type { Messages } from '../i18n/tables.ts';
import type { ChainMention } from '../model/chain.ts';
import type {
  Advice,
  Finding,
  FlowStep,
  Picture,
  Proof,
  Remediation,
  Snippet,
} from '../model/finding.ts';
import type { JsonObject } from '../json/json.ts';
import type { Moment } from '../model/moment.ts';
import type { Severity } from '../model/severity.ts';

export type FieldName = keyof Messages['record']['fields'];

export type FieldMessages = Pick<Messages, 'terms' | 'record'>;

/** A value that fits on a line. */
export type Phrase =
  | { type: 'text' | 'exact'; text: string }
  /** A word of the service's in the reader's language, and the word as given where that adds to it. */
  | { type: 'word'; text: string; given: string | null }
  | { type: 'moment'; moment: Moment }
  | { type: 'severity'; severity: Severity }
  | { type: 'cwes'; cwes: number[] }
  | { type: 'score'; score: number; vector: string | null }
  | { type: 'vector'; vector: string; score: number | null };

/** Every form that a field can take. The page and the report each draw all of them, or don't compile. */
export type FieldValue =
  | Phrase
  | { type: 'markdown'; text: string }
  | { type: 'flow'; flow: FlowStep[] }
  | { type: 'listings'; snippets: Snippet[] }
  | { type: 'proof'; proof: Proof }
  | { type: 'pictures'; pictures: Picture[] }
  | { type: 'fix'; fix: Remediation }
  | { type: 'advice'; items: Advice[] }
  | { type: 'chains'; chains: ChainMention[] }
  | { type: 'tree'; tree: JsonObject };

/**
 * Where the page's head puts a phrase; `appendix` is a late section of its own. A report lists all
 * of these as facts, but for the title.
 */
export type HeadPosition = 'title' | 'badge' | 'place' | 'fact' | 'appendix';

/** Null means that there is nothing to show. It is not asked of an empty list. */
type Show<Given, Value> = (given: Given, finding: Finding, messages: FieldMessages) => Value | null;

export type FieldEntry<Given> = (
  | { position: HeadPosition; value: Show<Given, Phrase> }
  | { position: 'section'; value: Show<Given, FieldValue> }
) & {
  /** The key of its label in the `record.fields` messages. */
  name: FieldName;
  /** What a retest compares, if not the texts in its value. False for what differs in every scan. */
  compared?: ((finding: Finding) => string | null) | false;
  /** A row of the list may hold it, so it is compared even where the details are missing. */
  inRow?: true;
};

export type HeadField = { name: FieldName; label: string; position: HeadPosition; value: Phrase };
export type ShownField =
  HeadField | { name: FieldName; label: string; position: 'section'; value: FieldValue };

/** An entry of the table, bound to its key. */
export interface FindingField extends Required<Pick<FieldEntry<unknown>, 'name' | 'compared'>> {
  inRow: boolean;
  show: (finding: Finding, messages: FieldMessages) => ShownField | null;
}
