import { readPasted } from '../../lib/core/address/pasted.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { addressesFor, locate } from './address.ts';
import { examine } from './examine.ts';
import { notes } from './notes.ts';
import { printed } from './print.ts';
import { questionsOn, type Io } from './questions.ts';
import type { Report } from './report.ts';

export interface DoctorOptions {
  /** An id or a link. */
  share: string;
  api: string;
  config: Config;
  /** What the operator's file set. */
  given: Partial<Config>;
  probe: boolean;
  json: boolean;
}

async function reportOn(options: DoctorOptions, io: Io): Promise<Report> {
  const { config, given, probe } = options;
  const { target, code } = readPasted(options.share);
  const addresses = addressesFor(options.api, config.apiPrefix) ?? [];
  const located = target && (await locate(addresses, config, target.shareId));
  if (!target || !located)
    return { read: false, notes: [target ? notes.badApi : notes.badShare], config: given };
  const questions = questionsOn(io, probe);
  const report = await examine(
    { shareId: target.shareId, config, given, probe, questions },
    located,
  );
  if (code !== null && !report.read && !report.withCode) report.notes.push(notes.codeInLink);
  return report;
}

/** Tries a real share and prints what the viewer understands. The exit code is 0 only if it was read. */
export async function doctor(options: DoctorOptions, io: Io): Promise<number> {
  const report = await reportOn(options, io);
  io.stdout.write(options.json ? `${JSON.stringify(report, null, 2)}\n` : printed(report));
  return report.read ? 0 : 1;
}
