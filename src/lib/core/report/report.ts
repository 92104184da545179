import type { Context } from '../decode/reader/field-reader.ts';
import { findingsIn, type Chain } from '../model/chain.ts';
import type { Row, Share } from '../model/share.ts';
import { fixesOf, type Fix } from '../plan/fixes.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { chainsOf, type ReportChains } from './chains.ts';
import { findingsOf, type ReportFinding, type ReportFindings } from './findings.ts';
import type { Replies } from './replies.ts';
import { tallyOf, type Tally } from './tally.ts';

/** What is known of a share. The page, every export and the retest read this, and gather nothing themselves. */
export interface Report extends Context {
  share: Share;
  findings: ReportFindings;
  chains: ReportChains;
  /** Of the findings that the share lists. It is the same array for as long as no row changes. */
  rows: Row[];
  /** Ids that chains name as findings, that the share does not list, and that the service has not given. */
  unread: ReadonlySet<string>;
  fixes: Fix<ReportFinding>[];
  tally: Tally;
}

function* summed(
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

/** The order in which replies came can't matter. `earlier`, of the same share, only saves decoding them again. */
export function* reportOf(replies: Replies, earlier?: Report): Work<Report> {
  const findings = yield* findingsOf(replies, earlier?.findings);
  const chains = yield* chainsOf(replies, findings, earlier?.chains);
  return yield* summed({ ...replies, findings, chains }, (earlier ?? replies.share).rows);
}

/** The report on some of the findings, with the chains that bear on them. */
export function partOf(report: Report, keys: ReadonlySet<string>): Work<Report> {
  const findings = new Map([...report.findings].filter(([key]) => keys.has(key)));
  const named = new Set(
    [...findings.values()].flatMap(({ mentions }) => mentions.map(({ id }) => id)),
  );
  const chains = [...report.chains].filter(
    ([id, { chain, reason }]) =>
      named.has(id) ||
      (keys.has(id) && !findings.has(id)) ||
      // A chain that failed might pass through any finding, so it is always owned up to.
      (reason !== null && reason !== 'not-saved') ||
      findingsIn(chain).some((key) => keys.has(key)),
  );
  return summed({ ...report, findings, chains: new Map(chains) }, []);
}

/** Those that a plan can judge by. */
export function retrievedChains({ chains }: Report): Chain[] {
  return [...chains.values()].flatMap(({ chain, reason }) => (reason ? [] : chain));
}
