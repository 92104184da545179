// The flaws of a made-up Java project. A flaw is derived from its serial number alone, so all runs agree.
import { seededRandom } from './seeded-random.ts';
import * as kinds from './weaknesses.ts';

/** A method of the made-up project. */
export interface MethodSite {
  file: string;
  method: string;
  firstLine: number;
  /** The method as it was in the first scan. Set only in later scans. */
  original?: MethodSite;
  /** A formatter has wrapped the unsafe statement over several lines. */
  isWrapped?: boolean;
  /** The unsafe statement trims its input, which changes the code but fixes nothing. */
  isTrimmed?: boolean;
  /** The method has gained a logging line. */
  isLogged?: boolean;
}

/** What is wrong with the project, apart from how any one scan reports it. */
export interface Flaw {
  serial: number;
  weakness: kinds.Weakness;
  severity: string;
  verb: string;
  path: string;
  entry: MethodSite;
  sink: MethodSite;
  /** An index into `sharedSinks`, or null if the flaw has a sink of its own. */
  sharedSink: number | null;
  isVerified: boolean;
  isWithheld: boolean;
  hasFix: boolean;
}

const root = 'freight-platform/freight-service/src/main/java/example/heron/freight';
const words = (text: string): string[] => text.split(' ');
const resources = words(
  'shipment invoice carrier manifest tariff depot customer claim driver booking customs pallet contract route quote',
);
const actions = words('list export preview search import approve print merge archive');
const modules = words('admin partner portal billing');

function sinkAt(
  weakness: kinds.Weakness,
  file: string,
  method: string,
  firstLine: number,
): { weakness: kinds.Weakness; site: MethodSite } {
  return { weakness, site: { file: `${root}/common/${file}.java`, method, firstLine } };
}

/** Helpers that many endpoints call, so that one line is behind many findings. */
const sharedSinks = [
  sinkAt(kinds.sqlInjection, 'persistence/query/SortClause', 'apply', 131),
  sinkAt(kinds.pathInjection, 'storage/local/AttachmentStore', 'read', 58),
  sinkAt(kinds.scripting, 'web/render/NoticeWriter', 'writeEmptyResult', 24),
  sinkAt(kinds.requestForgery, 'integration/webhook/CallbackClient', 'probe', 87),
  sinkAt(kinds.commandInjection, 'document/convert/DocumentRenderer', 'render', 203),
];
/** Indexes into `sharedSinks`, handed out in turn. Some repeat, so that the sinks have unequal numbers of findings. */
const sharedSinkCycle = [0, 1, 2, 3, 4, 0, 1, 0, 2, 0, 1, 3];

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Every second flaw ends in a shared sink. Each has an endpoint of its own. */
function flawNumbered(serial: number): Flaw {
  const random = seededRandom('flaw', serial);
  const sharedSink =
    serial % 2 === 0 ? (sharedSinkCycle[(serial / 2) % sharedSinkCycle.length] ?? 0) : null;
  const common = sharedSink === null ? undefined : sharedSinks[sharedSink];
  const weakness = common?.weakness ?? random.pick(kinds.weaknesses);

  const resource = resources[serial % resources.length] ?? '';
  // Each pass through the resources takes the next action, and each pass through the actions the next API version.
  const lap = Math.floor(serial / resources.length);
  const action = actions[lap % actions.length] ?? '';
  const version = 1 + Math.floor(lap / actions.length);
  const module = modules[(serial % resources.length) % modules.length] ?? '';
  const siteIn = (folder: string, layer: string): MethodSite => ({
    file: `${root}/modules/${module}/v${version}/${folder}/${capitalised(resource)}${layer}.java`,
    method: action + capitalised(resource),
    firstLine: 38 + (lap % actions.length) * 41 + resource.length,
  });
  return {
    serial,
    weakness,
    severity: random.pick(weakness.severities),
    verb: weakness.code && /list|search|preview|export|print/.test(action) ? 'GET' : 'POST',
    path: `/api/v${version}/${module}/${resource}/${action}`,
    entry: siteIn('controller', 'Controller'),
    sink: common?.site ?? siteIn('service/impl', 'ServiceImpl'),
    sharedSink,
    isVerified: serial % 7 !== 5,
    isWithheld: serial % 12 === 11,
    hasFix: serial % 5 !== 3,
  };
}

export function flawsOf(count: number, first = 0): Flaw[] {
  return Array.from({ length: count }, (_, index) => flawNumbered(first + index));
}

/** One assessment of the project. Each round has its own ids, test host and cookies. */
export interface Scan {
  round: number;
  origin: string;
  taskId: string;
  at: string;
  /** About 2 kB a finding instead of 6, so that 100,000 findings with their details fit in one reply. */
  isBrief: boolean;
}
