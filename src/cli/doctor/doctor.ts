import { readPasted } from '../../lib/core/address/pasted.ts';
import type { Config } from '../../lib/core/config/settings.ts';
import { candidateAddresses, locate } from './locate.ts';
import { examine } from './examine.ts';
import { notes } from './notes.ts';
import { reportText } from './print.ts';
import { createPrompts, type Terminal } from './prompts.ts';
import type { Report } from './report.ts';

export interface DoctorOptions {
  /** An id or a link. */
  share: string;
  api: string;
  config: Config;
  /** What the operator's file set. */
  given: Partial<Config>;
  /** `--probe`: may send the code under other field names, and send one wrong code, without asking. */
  probe: boolean;
  json: boolean;
}

async function reportOn(options: DoctorOptions, terminal: Terminal): Promise<Report> {
  const { config, given, probe } = options;
  const { target, code } = readPasted(options.share);
  const unread = (note: string): Report => ({ read: false, notes: [note], config: given });
  if (!target) return unread(notes.badShare);
  const { shareId } = target;
  const addresses = candidateAddresses(options.api, config.apiPrefix) ?? [];
  const located = await locate(addresses, config, shareId);
  if (!located) return unread(notes.badApi);

  const prompts = createPrompts(terminal, probe);
  const report = await examine({ shareId, config, given, probe, prompts }, located);
  if (code !== null && !report.read && !report.withCode) report.notes.push(notes.codeInLink);
  return report;
}

/** Requests a real share and prints what the viewer understands. The exit code is 0 only if the share was read. */
export async function doctor(options: DoctorOptions, terminal: Terminal): Promise<number> {
  const report = await reportOn(options, terminal);
  terminal.stdout.write(options.json ? `${JSON.stringify(report, null, 2)}\n` : reportText(report));
  return report.read ? 0 : 1;
}
