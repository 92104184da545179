import { whyNoRoutes } from '../chain/breakers.ts';
import { verdictOf } from '../chain/verdict.ts';
import { basisText, looseLinkText, noRoutesText, verdictText } from '../chain/wording.ts';
import { markName, statusName } from '../i18n/names.ts';
import { isSequence, type Chain, type Link, type Step } from '../model/chain.ts';
import { isNotable } from '../marks/tallies.ts';
import { isClosed } from '../model/service-status.ts';
import type { ChainEntry } from '../report/entries.ts';
import type { Contents } from './contents.ts';
import { severitySpan } from './finding-parts.ts';
import { otherParts } from './other-parts.ts';
import {
  caption,
  exact,
  facts,
  heading,
  line,
  list,
  notice,
  plain,
  prose,
  strong,
  withTitle,
  type Part,
} from './parts.ts';
import { chainAnchor, chainName, findingSpans } from './references.ts';
import type { Numbered } from './texts.ts';

/** Names a finding with the reader's mark and any closed status, since either may mean that the chain is broken. */
function findingLine(id: string, contents: Contents): Part[] {
  const { terms, report } = contents.messages;
  const spans = findingSpans(id, contents);
  const finding = contents.findings.get(id)?.finding;
  const mark = finding && contents.marks.get(id);
  const status = finding?.status;
  if (mark && isNotable(mark)) spans.push(` · ${markName(mark, terms)}`);
  if (status && isClosed(status))
    spans.push(` · ${report.labelled(terms.serviceStatus, statusName(status, terms))}`);
  return [line(...spans)];
}

const findingList = (ids: string[], contents: Contents): Part[] =>
  list(ids.map((id) => findingLine(id, contents)));

function stepParts(step: Step, outgoing: Link[], { steps }: Chain, contents: Contents): Part[] {
  const { messages, findings } = contents;
  const { record, report } = messages;
  const title = step.title ?? findings.get(step.findingId ?? '')?.finding.title;
  const targets = outgoing.map(({ to, label }) => {
    const target = record.step(steps[to]?.number ?? '');
    return label === null ? target : report.aside(target, label);
  });
  return [
    line(
      strong(title ? report.labelled(record.step(step.number), title) : record.step(step.number)),
    ),
    ...prose(step.description),
    ...facts(
      [report.finding, step.findingId === null ? [] : findingLine(step.findingId, contents)],
      [record.prerequisites, list(step.prerequisites.map(plain))],
      [report.inputs, plain(step.needs && record.needs[step.needs])],
      [record.leadsTo, plain(report.list(targets))],
      [record.fields.id, exact([step.findingId, step.number].includes(step.id) ? null : step.id)],
    ),
    ...otherParts(step.other, messages),
  ];
}

function stepsParts(chain: Chain, contents: Contents): Part[] {
  const outgoing = chain.steps.map((): Link[] => []);
  if (!isSequence(chain)) for (const link of chain.links) outgoing[link.from]?.push(link);
  // The list has bullets, because each step shows its own number, which may differ from its position.
  return list(chain.steps.map((step, at) => stepParts(step, outgoing[at] ?? [], chain, contents)));
}

function graphParts({ number, chain }: Numbered<ChainEntry>, contents: Contents): Part[] {
  if (chain.links.length === 0 || whyNoRoutes(chain) === 'too-large') return [];
  const { terms, record, report } = contents.messages;
  const nodes = chain.steps.map(({ number, title, findingId, needs }) => {
    const finding = contents.findings.get(findingId ?? '')?.finding;
    const rank = finding?.severity.rank;
    return {
      note: rank ? `${number} · ${terms.ranks[rank]}` : number,
      title: title ?? finding?.title ?? record.step(number),
      needs: needs && record.needs[needs],
      rank,
    };
  });
  return [{ type: 'graph', name: chainAnchor(number), label: report.graph, chain, nodes }];
}

function verdictParts(chain: Chain, contents: Contents): Part[] {
  const { record } = contents.messages;
  const why = whyNoRoutes(chain);
  if (why === 'no-steps') return [];
  const loose = chain.looseLinks.map((link) => plain(looseLinkText(link, chain, record)));
  if (why) return [notice(noRoutesText(why, record)), ...list(loose)];
  const verdict = verdictOf(chain, (id) => contents.findings.get(id)?.finding, contents.marks);
  if (!verdict) return [];
  return [
    line(verdictText(verdict, record)),
    ...findingList(verdict.breakers, contents),
    ...withTitle(line(record.alreadyCounted), findingList(verdict.gone, contents)),
    caption(basisText(verdict, record)),
  ];
}

export function chainParts(entry: Numbered<ChainEntry>, contents: Contents): Part[] {
  const { messages } = contents;
  const { terms, record, report } = messages;
  const { id, chain, reason } = entry;
  // The decoder makes up an id that starts with `~` for a chain that has none.
  const shownId = id.startsWith('~') ? null : (chain.id ?? id);
  const subsection = (title: string, parts: Part[]): Part[] => withTitle(heading(4, title), parts);
  return [
    heading(3, chainName(entry, messages)),
    ...facts(
      [terms.severity, [line(severitySpan(chain.severity, messages))]],
      [record.fields.id, exact(shownId)],
    ),
    ...(reason ? [notice(report.missingBecause(report.reason(reason)))] : []),
    ...subsection(record.summary, prose(chain.summary)),
    ...subsection(record.fields.impact, prose(chain.impact)),
    ...subsection(record.steps, [...graphParts(entry, contents), ...stepsParts(chain, contents)]),
    ...subsection(record.fixFirst, verdictParts(chain, contents)),
    ...subsection(record.relatedFindings, findingList(chain.findingIds, contents)),
    ...subsection(terms.otherDetails, otherParts(chain.other, messages)),
  ];
}
