import type { Finding, FlowStep } from '../model/finding.ts';
import { lineAt, listingFinder } from './listings.ts';

export type Spot = Pick<FlowStep, 'file' | 'line'> & Partial<FlowStep>;

/** The finding's own place, with the columns and code of the step that is there. */
export function spotOf({ place, flow, snippets }: Finding): Spot {
  const spot: Spot = place
    ? (flow.findLast(({ file, line }) => file === place.file && line === place.line) ?? place)
    : (flow.findLast(({ file }) => file !== null) ?? { file: null, line: null });
  if (spot.code) return spot;
  return { ...spot, code: lineAt(spot, listingFinder(snippets, [...flow, place])(spot.file)) };
}
