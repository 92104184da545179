import type { Messages } from '../../../i18n/tables.ts';
import { endpointText, routeText, type Finding } from '../../../model/finding.ts';
import { codeOf, excerptAt, ownListings } from '../../../listings/listings.ts';
import { filePath } from '../../../text/paths.ts';
import { spotOf, type Spot } from '../../../listings/spot.ts';
import { shortHash } from '../../../text/digest.ts';
import { message } from './message.ts';

/** GitHub refuses a result with no file, so one that has only an endpoint is given this file name. */
const noFile = 'unknown-location';

/** A relative reference or a `file:` URI. GitHub refuses a file that has any other scheme. */
export function uriOf(file: string): string {
  // A lone surrogate would make `encodeURIComponent` throw.
  const path = filePath(file.trim().replaceAll('\\', '/'))
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/^(\.\/+)+/, '');
  const encoded = path.split('/').map(encodeURIComponent).join('/').replace(/^\/+/, '/');
  const windowsDrive = /^\/?([a-z])%3A\//i;
  if (windowsDrive.test(encoded)) return encoded.replace(windowsDrive, 'file:///$1:/');
  return (encoded.startsWith('/') ? `file://${encoded}` : encoded) || noFile;
}

/** SARIF's `contextRegion`: the listing around a step, since `region` holds only the step's own line. */
function contextRegionOf({ file, line, listings = [] }: Spot): object | undefined {
  const listing = excerptAt({ file, line }, ownListings({ file, line, listings }), Infinity);
  const numbers = listing?.lines.flatMap(({ number }) => number ?? []) ?? [];
  const [startLine = 0, endLine = 0] = [numbers[0], numbers.at(-1)];
  const surrounds =
    startLine > 0 && startLine < endLine && line && startLine <= line && line <= endLine;
  return listing && surrounds
    ? { startLine, endLine, snippet: { text: codeOf(listing) } }
    : undefined;
}

function physicalLocationOf(spot: Spot): object {
  const { file, line, column, endColumn, code } = spot;
  const hasColumns = line !== null && typeof column === 'number';
  return {
    artifactLocation: { uri: file === null ? noFile : uriOf(file) },
    region: {
      startLine: line ?? 1,
      endLine: line ?? 1,
      ...(hasColumns && { startColumn: column }),
      ...(hasColumns && (endColumn ?? 0) >= column && { endColumn }),
      ...(code && { snippet: { text: code } }),
    },
    contextRegion: contextRegionOf(spot),
  };
}

export function locationOf(finding: Finding, { report }: Messages): object {
  const spot = spotOf(finding);
  const endpoint = endpointText(finding);
  return {
    physicalLocation: physicalLocationOf(spot),
    ...(spot.file === null && { message: message(finding.location ?? report.noFile) }),
    ...(endpoint !== null && { logicalLocations: [{ name: endpoint, kind: 'resource' }] }),
  };
}

export function codeFlowsOf({ flow }: Finding, { record, report }: Messages): object[] | undefined {
  if (flow.length === 0) return undefined;
  const locations = flow.map((step) => {
    const role = record.roles[step.role];
    return {
      location: {
        physicalLocation: physicalLocationOf(step),
        message: message(step.message === null ? role : report.labelled(role, step.message)),
        ...(step.method !== null && {
          logicalLocations: [{ name: step.method, kind: 'function' }],
        }),
      },
    };
  });
  return [{ threadFlows: [{ locations }] }];
}

/** A path parameter, such as `;jsessionid=…`, belongs to the test's session and differs in each scan. */
function withoutPathParameters(route: string): string {
  const beforeQuery = /^[^?]*/;
  return route.replace(beforeQuery, (path) => path.replace(/;[\w.-]+=[^/;]*/g, ''));
}

/**
 * Identifies a finding across scans, so it uses neither the id nor the test host. The sink's code stands in for its
 * line number where the code is known, so that the fingerprint also survives lines moving.
 */
export function fingerprintOf(finding: Finding): string {
  const { file, line, code } = spotOf(finding);
  const kind = finding.category ?? finding.title;
  const at = code?.replace(/\s+/g, '') || line;
  const route = routeText(finding);
  return shortHash([kind, file ?? finding.location, route && withoutPathParameters(route), at]);
}
