// A report's findings and progress in one line.
import { digits } from '../i18n/formats.ts';
import type { Messages } from '../i18n/tables.ts';
import type { Rank } from '../model/severity.ts';
import { sumOf, worstOpen, type Progress } from './progress.ts';

type Terms = Messages['terms'];

/** "114 of 120 findings open". `isPartial` says that the service holds more findings than it listed. */
export const openText = ({ all, open }: Progress, isPartial: boolean, terms: Terms): string =>
  terms.headline.open(sumOf(open), sumOf(all), isPartial);

/** "120 findings, 14 of them Critical", and once work has begun "8 of 14 Critical open, 114 of 120 in all". */
export function headlineOf(progress: Progress, isPartial: boolean, terms: Terms): string {
  const { all, open, isBegun } = progress;
  const t = terms.headline;
  const [total, worst] = [sumOf(all), worstOpen(progress)];
  const hasOtherRanks = worst !== null && all[worst] < total;
  if (!isBegun) {
    const found = isPartial ? t.listed(terms.findingCount(total)) : terms.findingCount(total);
    return worst ? t.found(found, hasOtherRanks ? all[worst] : null, terms.ranks[worst]) : found;
  }
  if (!worst) return openText(progress, isPartial, terms);
  const ofWorst = t.rankOpen(open[worst], all[worst], terms.ranks[worst]);
  return hasOtherRanks || isPartial ? t.inAll(ofWorst, sumOf(open), total, isPartial) : ofWorst;
}

/** One severity's count: "14", or "8/14" once some are closed. */
export const rankCountText = ({ all, open }: Progress, rank: Rank): string =>
  open[rank] < all[rank] ? `${digits(open[rank])}/${digits(all[rank])}` : digits(all[rank]);
