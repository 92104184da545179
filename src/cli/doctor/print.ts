import { sampleOrigin } from './cors.ts';
import { notes } from './notes.ts';
import type { Ending, Report, RecordReport } from './report.ts';

const keyStatusTexts: Record<NonNullable<Report['publishableKey']>, string> = {
  usable: 'usable',
  unreachable: 'could not be fetched; owners cannot sign in',
  missing: 'none at "publishableKeyPath"; correct that, or set "ownerSignIn" to false',
  malformed: 'not a publishable key; owners cannot sign in',
  secret: 'the service hands out a SECRET key at this path; revoke it',
  'other-origin': 'names another origin than "signInOrigin"; owners cannot sign in',
};

const row = (name: string, value: string): string => `${name.padEnd(20)}${value}`;
const list = (heading: string, lines: string[] = []): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];

function endingText({ kind, cause, status, errorCode }: Ending): string {
  const details = [cause, status && `HTTP ${status}`, errorCode && `error code ${errorCode}`];
  const given = details.filter(Boolean).join(', ');
  return given ? `${kind} (${given})` : kind;
}

function recordLines(name: string, record: RecordReport | undefined, counts = ''): string[] {
  if (!record) return [];
  const sources = Object.entries(record.sources).map(
    ([field, path]) => `  ${field.padEnd(22)}<- ${path}`,
  );
  return [
    '',
    row(name, endingText(record.ending) + counts),
    ...sources,
    ...list('Left over, shown under "Other details":', record.leftOver).map((line) => `  ${line}`),
  ];
}

function crossOriginText({ needsProxy, crossOrigin }: Report): string {
  if (needsProxy)
    return `not allowed for ${sampleOrigin}; use the proxy, or allow your site's origin and set "baseUrl"`;
  return crossOrigin?.token ? 'allowed' : "allowed, but not with an owner's Authorization header";
}

function codeText(withCode: NonNullable<Report['withCode']>): string {
  if (withCode.acceptedAs) return `accepted as ${withCode.acceptedAs}`;
  return `${endingText(withCode)}, sent as ${withCode.sentAs.join(', ')}`;
}

function connectionLines(report: Report): string[] {
  const { api, prefixesTried = [], withoutCode, withCode, publishableKey } = report;
  const rows: [string, string | undefined][] = [
    ['Service', api],
    ['Prefixes tried', prefixesTried.map((prefix) => prefix || '(none)').join(', ')],
    ['Cross-origin calls', report.crossOrigin && crossOriginText(report)],
    ['Without a code', withoutCode && endingText(withoutCode)],
    ['With the code', withCode && codeText(withCode)],
    ['Publishable key', publishableKey && keyStatusTexts[publishableKey]],
  ];
  return rows.flatMap(([name, value]) => (value ? row(name, value) : []));
}

function shareCountsText({ share }: Report): string {
  if (!share) return '';
  const ofTotal = share.total === null ? '' : ` of ${share.total}`;
  return `; findings: ${share.findings}${ofTotal}, chains: ${share.chains}`;
}

/** The sentence above the suggested config. */
function conclusion(report: Report): string {
  if (!report.read) return 'The share was not read. The settings so far:';
  const caveat = report.notes.includes(notes.noId) ? ', but only its list: see the notes' : '';
  const apiFlag = report.needsProxy ? ` --api ${report.api}` : '';
  return `The share was read${caveat}. Save this as config.json, then run: vulshare-viewer serve${apiFlag} --config config.json`;
}

export function reportText(report: Report): string {
  const lines = [
    ...connectionLines(report),
    ...list('\nThe reply holds:', report.reply),
    ...recordLines('Share', report.share, shareCountsText(report)),
    ...recordLines('First finding', report.finding),
    ...recordLines('First chain', report.chain),
    ...list('\nNotes', report.notes),
    '',
    conclusion(report),
    JSON.stringify(report.config, null, 2),
  ];
  return `${lines.join('\n').trimStart()}\n`;
}
