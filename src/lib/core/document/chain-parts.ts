import { breakersOf, whyNoRoutes } from '../chain/breakers.ts';
import { looseLinkText, noRoutesText } from '../chain/wording.ts';
import type { Messages } from '../i18n/tables.ts';
import { isSequence, type Chain, type Link, type Step } from '../model/chain.ts';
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
  under,
  type Part,
} from './parts.ts';
import { chainAnchor, chainName, findingSpans } from './references.ts';
import type { Numbered } from './texts.ts';

function stepParts(step: Step, onward: Link[], { steps }: Chain, contents: Contents): Part[] {
  const { messages, findings } = contents;
  const { record, report } = messages;
  const title = step.title ?? findings.get(step.findingId ?? '')?.finding.title;
  const targets = onward.map(({ to, label }) => {
    const target = record.step(steps[to]?.number ?? '');
    return label === null ? target : report.aside(target, label);
  });
  return [
    line(
      strong(title ? report.labelled(record.step(step.number), title) : record.step(step.number)),
    ),
    ...prose(step.description),
    ...facts(
      [
        report.finding,
        step.findingId === null ? [] : [line(...findingSpans(step.findingId, contents))],
      ],
      [record.prerequisites, list(step.prerequisites.map(plain))],
      [report.inputs, plain(step.needs && record.needs[step.needs])],
      [record.leadsTo, plain(report.list(targets))],
      [record.fields.id, exact([step.findingId, step.number].includes(step.id) ? null : step.id)],
    ),
    ...otherParts(step.other, messages),
  ];
}

function stepsParts(chain: Chain, contents: Contents): Part[] {
  const onward = chain.steps.map((): Link[] => []);
  if (!isSequence(chain)) for (const link of chain.links) onward[link.from]?.push(link);
  // Each step says its own number, which a numbered list would contradict.
  return list(chain.steps.map((step, at) => stepParts(step, onward[at] ?? [], chain, contents)));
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

function verdictParts(
  chain: Chain,
  named: (ids: string[]) => Part[],
  { record }: Messages,
): Part[] {
  const why = whyNoRoutes(chain);
  if (why === 'no-steps') return [];
  const loose = chain.looseLinks.map((link) => plain(looseLinkText(link, chain, record)));
  if (why) return [notice(noRoutesText(why, record)), ...list(loose)];
  const breakers = named(breakersOf(chain));
  return breakers.length > 0
    ? [line(record.onEveryRoute), ...breakers, caption(record.derived)]
    : [];
}

export function chainParts(entry: Numbered<ChainEntry>, contents: Contents): Part[] {
  const { messages } = contents;
  const { terms, record, report } = messages;
  const { id, chain, reason } = entry;
  const titled = (title: string, parts: Part[]): Part[] => under(heading(4, title), parts);
  const named = (ids: string[]): Part[] =>
    list(ids.map((one) => [line(...findingSpans(one, contents))]));
  return [
    heading(3, chainName(entry, messages)),
    ...facts(
      [terms.severity, [line(severitySpan(chain.severity, messages))]],
      [record.fields.id, exact(id.startsWith('~') ? null : (chain.id ?? id))],
    ),
    ...(reason ? [notice(report.missingBecause(report.reason(reason)))] : []),
    ...titled(record.summary, prose(chain.summary)),
    ...titled(record.fields.impact, prose(chain.impact)),
    ...titled(record.steps, [...graphParts(entry, contents), ...stepsParts(chain, contents)]),
    ...titled(record.fixFirst, verdictParts(chain, named, messages)),
    ...titled(record.relatedFindings, named(chain.findingIds)),
    ...titled(terms.otherDetails, otherParts(chain.other, messages)),
  ];
}
