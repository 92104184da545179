import type { DecodeContext } from '../decode/reader/field-reader.ts';
import { findingsIn, type Chain } from '../model/chain.ts';
import type { Row, Share } from '../model/share.ts';
import { fixesOf, type Fix } from '../plan/fixes.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { chainsOf, type ReportChains } from './chains.ts';
import { findingsOf, type ReportFinding, type ReportFindings } from './findings.ts';
import type { Replies } from './replies.ts';
import { tallyOf, type Tally } from './tally.ts';

/** What is known of a share. The page, every export and the retest read this, and gather nothing themselves. */
export interface Report extends DecodeContext {
  share: Share;
  findings: ReportFindings;
  chains: ReportChains;
  /** The rows of the listed findings. The array keeps its identity for as long as no row changes. */
  rows: Row[];
  /** Ids that chains name as findings, but that the share does not list and the service has not returned. */
  unread: ReadonlySet<string>;
  fixes: Fix<ReportFinding>[];
  tally: Tally;
}

function* assembleReport(
  { share, fields, findings, chains }: Pick<Report, 'share' | 'fields' | 'findings' | 'chains'>,
  earlierRows: Row[],
): Work<Report> {
  const all = [...findings.values()];
  const listed = all.filter(({ isListed }) => isListed);
  const isSame =
    listed.length === earlierRows.length && listed.every(({ row }, at) => row === earlierRows[at]);
  const named = [...chains.values()].flatMap(({ chain }) => findingsIn(chain));
  return {
    share,
    fields,
    findings,
    chains,
    rows: isSame ? earlierRows : listed.map(({ row }) => row),
    unread: new Set(named.filter((id) => !findings.has(id))),
    fixes: yield* fixesOf(all),
    tally: tallyOf(share, all, [...chains.values()]),
  };
}

/**
 * The report on these replies, whatever order they arrived in. `earlier`, a report on the same share, is only a cache.
 */
export function* reportOf(replies: Replies, earlier?: Report): Work<Report> {
  const findings = yield* findingsOf(replies, earlier?.findings);
  const chains = yield* chainsOf(replies, findings, earlier?.chains);
  return yield* assembleReport({ ...replies, findings, chains }, (earlier ?? replies.share).rows);
}

/** The report on only the findings with these keys, and on the chains that involve them. */
export function filteredReport(report: Report, keys: ReadonlySet<string>): Work<Report> {
  const findings = new Map([...report.findings].filter(([key]) => keys.has(key)));
  const named = new Set(
    [...findings.values()].flatMap(({ mentions }) => mentions.map(({ id }) => id)),
  );
  const chains = [...report.chains].filter(([id, { chain, reason }]) => {
    const isChosenItself = keys.has(id) && !findings.has(id);
    // A chain that failed to load might pass through any finding, so it is always included.
    const hasFailed = reason !== null && reason !== 'not-saved';
    return (
      named.has(id) || isChosenItself || hasFailed || findingsIn(chain).some((key) => keys.has(key))
    );
  });
  return assembleReport({ ...report, findings, chains: new Map(chains) }, []);
}

/** The chains whose details are at hand, which are the only ones that a plan can use. */
export function retrievedChains({ chains }: Report): Chain[] {
  return [...chains.values()].flatMap(({ chain, reason }) => (reason ? [] : chain));
}
