import type { Messages } from '../i18n/tables.ts';
import type { ChainMention } from '../model/chain.ts';
import type { Advice, Finding, Fix, FlowStep, Picture, Proof, Snippet } from '../model/finding.ts';
import type { JsonObject } from '../model/json.ts';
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
  | { type: 'fix'; fix: Fix }
  | { type: 'advice'; items: Advice[] }
  | { type: 'chains'; chains: ChainMention[] }
  | { type: 'tree'; tree: JsonObject };

/** Where the page puts a phrase: `appendix` is a late section of its own. A report lists all but the title and the notices as facts. */
export type HeadPosition = 'title' | 'badge' | 'place' | 'fact' | 'notice' | 'appendix';

interface Placed<Position, Value> {
  position: Position;
  /** Null when there is nothing to show. */
  value: (finding: Finding, messages: FieldMessages) => Value | null;
}

export type FindingField = (Placed<HeadPosition, Phrase> | Placed<'section', FieldValue>) & {
  /** The key of its label in the `record.fields` messages. */
  name: FieldName;
  /** What a retest compares. Null for what differs in every scan, or is compared with another field. */
  compared: ((finding: Finding) => string | null) | null;
  /** A row of the list may hold it, so it is compared even where the details are missing. */
  inRow?: true;
};

export interface ShownField<Value = FieldValue> {
  name: FieldName;
  label: string;
  value: Value;
}

export interface ShownFields {
  head: (ShownField<Phrase> & { position: HeadPosition })[];
  sections: ShownField[];
}
