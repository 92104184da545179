import { diceFor } from './dice.ts';
import * as kinds from './weaknesses.ts';

/** A method of the made-up project. */
export interface SinkSite {
  file: string;
  method: string;
  firstLine: number;
  /** What it was in the first scan, if it has been edited since. */
  original?: SinkSite;
  /** A formatter has wrapped its statement; its input is now trimmed, which fixes nothing; it has gained a line. */
  isWrapped?: boolean;
  isTrimmed?: boolean;
  isLogged?: boolean;
}

/** What is wrong with the project, apart from how any one scan reports it. */
export interface Flaw {
  serial: number;
  weakness: kinds.Weakness;
  severity: string;
  verb: string;
  path: string;
  entry: SinkSite;
  sink: SinkSite;
  /** Which of the shared sinks it ends in, if any. */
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

function shared(
  weakness: kinds.Weakness,
  file: string,
  method: string,
  firstLine: number,
): { weakness: kinds.Weakness; site: SinkSite } {
  return { weakness, site: { file: `${root}/common/${file}.java`, method, firstLine } };
}

/** Helpers that many endpoints call, so that one line is behind many findings. */
const sharedSinks = [
  shared(kinds.sqlInjection, 'persistence/query/SortClause', 'apply', 131),
  shared(kinds.pathInjection, 'storage/local/AttachmentStore', 'read', 58),
  shared(kinds.scripting, 'web/render/NoticeWriter', 'writeEmptyResult', 24),
  shared(kinds.requestForgery, 'integration/webhook/CallbackClient', 'probe', 87),
  shared(kinds.commandInjection, 'document/convert/DocumentRenderer', 'render', 203),
];
/** Of each twelve findings that share a sink, which one. */
const sinkTurns = [0, 1, 2, 3, 4, 0, 1, 0, 2, 0, 1, 3];

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Every second flaw ends in a shared sink. Each has an endpoint of its own. */
function flawNumbered(serial: number): Flaw {
  const dice = diceFor('flaw', serial);
  const sharedSink = serial % 2 === 0 ? (sinkTurns[(serial / 2) % sinkTurns.length] ?? 0) : null;
  const common = sharedSink === null ? undefined : sharedSinks[sharedSink];
  const weakness = common?.weakness ?? dice.pick(kinds.weaknesses);

  const resource = resources[serial % resources.length] ?? '';
  const turn = Math.floor(serial / resources.length);
  const action = actions[turn % actions.length] ?? '';
  const version = 1 + Math.floor(turn / actions.length);
  const module = modules[(serial % resources.length) % modules.length] ?? '';
  const siteIn = (folder: string, layer: string): SinkSite => ({
    file: `${root}/modules/${module}/v${version}/${folder}/${capitalised(resource)}${layer}.java`,
    method: action + capitalised(resource),
    firstLine: 38 + (turn % actions.length) * 41 + resource.length,
  });
  return {
    serial,
    weakness,
    severity: dice.pick(weakness.severities),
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
  /** About 2 kB a finding instead of 6, so that 100,000 whole ones fit in a reply. */
  isBrief: boolean;
}
