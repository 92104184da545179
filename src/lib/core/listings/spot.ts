import type { Finding, FlowStep } from '../model/finding.ts';
import { lineAt, listingFinder } from './listings.ts';

/** A file and line, with the other fields of a flow step where they are known. */
export type Spot = Pick<FlowStep, 'file' | 'line'> & Partial<FlowStep>;

/**
 * The finding's place, with the columns and code of the flow step there. A finding with no place gets its last step
 * that has a file.
 */
export function spotOf({ place, flow, snippets }: Finding): Spot {
  const spot: Spot = place
    ? (flow.findLast(({ file, line }) => file === place.file && line === place.line) ?? place)
    : (flow.findLast(({ file }) => file !== null) ?? { file: null, line: null });
  if (spot.code) return spot;
  return { ...spot, code: lineAt(spot, listingFinder(snippets, [...flow, place])(spot.file)) };
}
