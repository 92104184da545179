// A draft of a public advisory, in the order of GitHub's form.
import { facts, heading, line, inlineCode, plain, type Part } from '../document/parts.ts';
import { cweText, type Finding } from '../model/finding.ts';
import { normalisedPath, splitPath } from '../text/paths.ts';
import { categoryOf } from '../plan/fix-key.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { TicketContext } from './ticket.ts';

const plainWords = /^[\p{L}\p{N} ,.()/@_（）、，-]{1,100}$/u;
const addressOrId = /www\.|\..*\/|MASKED_|[\da-f]{8}/i;
const cvssVector = /^\w+:[\w.]+(?:\/\w+:\w+)+$/;

/** The text, if it is a few plain words. Anything else might hold a payload, and is left for the reader to fill in. */
const safeName = (text: string | null): string | null =>
  text && plainWords.test(text) && !addressOrId.test(text) ? text : null;

/**
 * An advisory is public, so it is made of the viewer's own sentences and a few names. None of the finding's longer
 * texts is used, since any of them may hold the attack.
 */
export function advisoryOf(finding: Finding, { share, messages }: TicketContext): Part[] {
  const { weaknesses, ticket } = messages;
  const t = ticket.advisory;
  const blank = (hint: string): Part[] => [line(inlineCode(`[${hint}]`))];
  const textOrBlank = (text: string | null, hint: string): Part[] =>
    text ? plain(text) : blank(hint);
  const kind = weaknessOf(finding.cwes);
  const [name, project] = [safeName(categoryOf(finding)), safeName(share.project)];
  const file = safeName(splitPath(normalisedPath(finding.place?.file ?? ''))[1]);
  const title = name && (project ? ticket.inProject(name, project) : name);
  const { rank } = finding.severity;
  const vector = cvssVector.exec(finding.vector ?? '')?.[0] ?? null;
  return [
    heading(2, t.title),
    ...textOrBlank(title, t.blanks.title),
    heading(2, t.description),
    heading(3, t.impact),
    ...plain(name && file && t.foundIn(name, file)),
    ...plain(kind && weaknesses.consequence(weaknesses.kinds[kind].harm)),
    ...blank(t.blanks.impact),
    heading(3, t.patches),
    ...blank(t.blanks.patches),
    heading(3, t.workarounds),
    ...blank(t.blanks.workarounds),
    heading(2, t.products),
    ...facts(
      [t.ecosystem, blank(t.blanks.ecosystem)],
      [t.packageName, blank(t.blanks.packageName)],
      [t.affected, blank(t.blanks.affected)],
      [t.patched, blank(t.blanks.patched)],
    ),
    heading(2, t.severity),
    ...textOrBlank(rank === 'info' || rank === 'unknown' ? null : t.ranks[rank], t.blanks.severity),
    ...(vector ? [line(inlineCode(vector))] : []),
    heading(2, t.weaknesses),
    ...textOrBlank(cweText(finding.cwes), t.blanks.weaknesses),
    heading(2, t.credits),
    ...blank(t.blanks.credits),
  ];
}
