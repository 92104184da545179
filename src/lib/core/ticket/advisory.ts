// A draft of a public advisory, in the order of GitHub's form.
import { facts, heading, line, literal, plain, type Part } from '../document/parts.ts';
import { cweText, type Finding } from '../model/finding.ts';
import { plainPath, splitPath } from '../text/paths.ts';
import { categoryOf } from '../plan/fix-key.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { TicketSetting } from './ticket.ts';

/** A few plain words. Anything else might hold a payload, an address or an id, and is left for the reader to fill in. */
const nameIn = (text: string | null): string | null =>
  text &&
  /^[\p{L}\p{N} ,.()/@_（）、，-]{1,100}$/u.test(text) &&
  !/www\.|\..*\/|MASKED_|[\da-f]{8}/i.test(text)
    ? text
    : null;

/**
 * It is for the public, so it is made of the viewer's own sentences and a few names. No longer text of the
 * finding is used, since any may hold the attack.
 */
export function advisoryOf(finding: Finding, { share, messages }: TicketSetting): Part[] {
  const { weaknesses, ticket } = messages;
  const t = ticket.advisory;
  const blank = (hint: string): Part[] => [line(literal(`[${hint}]`))];
  const given = (text: string | null, hint: string): Part[] => (text ? plain(text) : blank(hint));
  const kind = weaknessOf(finding.cwes);
  const [name, project] = [nameIn(categoryOf(finding)), nameIn(share.project)];
  const file = nameIn(splitPath(plainPath(finding.place?.file ?? ''))[1]);
  const title = name && (project ? ticket.inProject(name, project) : name);
  const { rank } = finding.severity;
  const vector = /^\w+:[\w.]+(?:\/\w+:\w+)+$/.exec(finding.vector ?? '')?.[0] ?? null;
  return [
    heading(2, t.title),
    ...given(title, t.blanks.title),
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
    ...given(rank === 'info' || rank === 'unknown' ? null : t.ranks[rank], t.blanks.severity),
    ...(vector ? [line(literal(vector))] : []),
    heading(2, t.weaknesses),
    ...given(cweText(finding.cwes), t.blanks.weaknesses),
    heading(2, t.credits),
    ...blank(t.blanks.credits),
  ];
}
