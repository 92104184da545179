import { breakersOf } from '../chain/breakers.ts';
import type { Chain, Link, Step } from '../model/chain.ts';
import type { ChainEntry } from './chain-entries.ts';
import type { Contents, Numbered } from './contents.ts';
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
import { chainName, findingSpans } from './references.ts';

function stepParts(step: Step, at: number, onward: Link[], contents: Contents): Part[] {
  const { words } = contents;
  const { record, report } = words;
  const title = step.missing ? record.missingStep(step.id) : (step.title ?? record.step(at + 1));
  const targets = onward.map(({ to, label }) =>
    label === null ? record.step(to + 1) : report.aside(record.step(to + 1), label),
  );
  return [
    line(strong(title)),
    ...prose(step.description),
    ...facts(
      [
        report.finding,
        step.findingId === null ? [] : [line(...findingSpans(step.findingId, contents))],
      ],
      [report.inputs, plain(step.needs && record.needs[step.needs])],
      [record.leadsTo, plain(report.list(targets))],
      [record.id, exact([step.findingId, String(at + 1)].includes(step.id) ? null : step.id)],
    ),
    ...otherParts(step.other, words),
  ];
}

function stepsParts({ steps, links }: Chain, contents: Contents): Part[] {
  const onward = steps.map((): Link[] => []);
  // In a plain sequence, the numbering already says what leads to what.
  const isSequence =
    new Set(links.map(({ from }) => from)).size === steps.length - 1 &&
    links.every(({ from, to, label }) => to === from + 1 && label === null);
  if (!isSequence) for (const link of links) onward[link.from]?.push(link);
  return list(
    steps.map((step, at) => stepParts(step, at, onward[at] ?? [], contents)),
    1,
  );
}

export function chainParts(entry: Numbered<ChainEntry>, contents: Contents): Part[] {
  const { words } = contents;
  const { terms, record, report } = words;
  const { id, chain, reason } = entry;
  const titled = (title: string, parts: Part[]): Part[] => under(heading(4, title), parts);
  const named = (ids: string[]): Part[] =>
    list(ids.map((one) => [line(...findingSpans(one, contents))]));
  const breakers = named(breakersOf(chain));
  return [
    heading(3, chainName(entry, words)),
    ...facts(
      [terms.severity, [line(severitySpan(chain.severity, words))]],
      [record.id, exact(chain.id ?? (id.startsWith('~') ? null : id))],
    ),
    ...(reason ? [notice(report.missingBecause(report.reasons[reason]))] : []),
    ...titled(record.summary, prose(chain.summary)),
    ...titled(record.impact, prose(chain.impact)),
    ...titled(record.steps, stepsParts(chain, contents)),
    ...titled(
      record.fixFirst,
      breakers.length > 0 ? [line(record.onEveryRoute), ...breakers, caption(record.derived)] : [],
    ),
    ...titled(record.relatedFindings, named(chain.findingIds)),
    ...titled(terms.otherDetails, otherParts(chain.other, words)),
  ];
}
