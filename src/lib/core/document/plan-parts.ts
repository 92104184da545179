import { findingTitle } from '../i18n/names.ts';
import { topCount, type PlanEntry } from '../plan/plan.ts';
import { caveatsOf, reasonOf, restText } from '../plan/wording.ts';
import { missingFindingCount } from '../report/tally.ts';
import type { Contents } from './contents.ts';
import { caption, heading, line, list, inlineCode, type Part } from './parts.ts';
import { findingJump, nameInSummary } from './references.ts';

function entryParts(entry: PlanEntry, contents: Contents): Part[] {
  const [fix] = entry;
  const { findings, messages } = contents;
  const { grade, before, place, after } = reasonOf(entry, messages);
  const lead = findings.get(fix.lead.key);
  const name =
    lead &&
    nameInSummary(
      findingJump(lead, messages),
      findingTitle(lead.finding, messages.terms),
      contents,
    );
  return [
    line(
      ...(name ? [name, ' · '] : []),
      { type: 'severity', rank: fix.ownRank, text: grade },
      before,
      ...(place ? [inlineCode(place)] : []),
      after,
    ),
  ];
}

/** The plan, in the same words as on the overview page. A lone finding gets one only if there are chains. */
export function planParts(contents: Contents): Part[] {
  const { plan, findings, chains, filter, messages } = contents;
  const fewestFindings = chains.size > 0 ? 1 : 2;
  if (findings.size < fewestFindings) return [];
  const t = messages.plan;
  const { fixes } = plan;
  const shown = topCount(plan);
  const lacking = {
    findings: missingFindingCount(contents.tally),
    chains: chains.size - contents.tally.chainsRetrieved,
    allChains: chains.size,
  };
  const sentences = [
    fixes.length > 0 ? restText(plan, shown, messages) : t.nothingLeft,
    filter && t.filtered,
    ...caveatsOf(plan, lacking, messages),
  ];
  const entries = plan.entries.slice(0, shown).map((entry) => entryParts(entry, contents));
  return [
    heading(2, messages.record.fixFirst),
    ...list(entries, 1),
    ...sentences.flatMap((sentence) => (sentence ? line(sentence) : [])),
    caption(
      messages.report.labelled(
        t.suggested,
        messages.report.sentences([t.derived, ...(chains.size > 0 ? [t.derivedFromChains] : [])]),
      ),
    ),
  ];
}
