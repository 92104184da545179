// The types of the table in `finding-fields.ts`, which says how each field of a finding is shown and compared.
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
  /** A status or the like in the reader's language. `given` is the service's own word, if that says more. */
  | { type: 'word'; text: string; given: string | null }
  | { type: 'moment'; moment: Moment }
  | { type: 'severity'; severity: Severity }
  | { type: 'cwes'; cwes: number[] }
  | { type: 'score'; score: number; vector: string | null }
  | { type: 'vector'; vector: string; score: number | null };

/** Every form that a field can take. The page and the report must each render every form, or they don't compile. */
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
 * Where a finding's page shows a one-line value. All are at its top but `appendix`, which is a section near the foot.
 * An exported report ignores the position, and lists every such value but the title as a fact.
 */
export type HeadPosition = 'title' | 'badge' | 'place' | 'fact' | 'appendix';

/** Returns null if there is nothing to show. It is never called with an empty list or an empty object. */
type Show<Given, Value> = (given: Given, finding: Finding, messages: FieldMessages) => Value | null;

export type FieldEntry<Given> = (
  | { position: HeadPosition; value: Show<Given, Phrase> }
  | { position: 'section'; value: Show<Given, FieldValue> }
) & {
  /** The key of its label in the `record.fields` messages. */
  name: FieldName;
  /** The text that a retest compares. The default is `linesOf` the value, and `false` means that it is not compared. */
  compared?: ((finding: Finding) => string | null) | false;
  /** The share's list may give this field, so a retest compares it even if the finding's details are missing. */
  inRow?: true;
};

export type HeadField = { name: FieldName; label: string; position: HeadPosition; value: Phrase };
export type ShownField =
  HeadField | { name: FieldName; label: string; position: 'section'; value: FieldValue };

/** An entry of the table with its defaults filled in. `show` reads the field's own key of the finding. */
export interface FindingField extends Required<Pick<FieldEntry<unknown>, 'name' | 'compared'>> {
  inRow: boolean;
  show: (finding: Finding, messages: FieldMessages) => ShownField | null;
}
