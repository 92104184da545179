import { defaults, type Config } from '../../lib/core/config/settings.ts';
import { asksForCode } from '../../lib/core/problems/failure.ts';
import type { MappedFields } from '../../lib/core/config/mapped-fields.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { locateKey, type Located } from './address.ts';
import { checkCrossOrigin } from './cors.ts';
import { guessShareFields } from './guess.ts';
import { outline } from './names.ts';
import { adviceFor, notes } from './notes.ts';
import type { Questions } from './questions.ts';
import { examineRecords } from './records.ts';
import { endingOf, type Report } from './report.ts';
import { isAccepted, isInDoubt, isRead, tryShare, type Tried } from './trial.ts';
import { unlock } from './unlock.ts';

export interface Subject {
  shareId: string;
  config: Config;
  given: Partial<Config>;
  probe: boolean;
  questions: Questions;
}

/** A service may refuse a missing code in any way, so only a plain "gone" or "busy" rules it out. */
function mayNeedCode(tried: Tried<OpenedShare>): boolean {
  const { result } = tried;
  if (result.ok) return isInDoubt(tried);
  if (!('said' in result.failure) || 'page' in result.failure) return false;
  const { kind, said } = result.failure;
  return /^(code-required|refused|service-error)$/.test(kind) && said.status <= 500;
}

/** The operator's own settings, and whatever else differs from the defaults. */
function settingsOf(config: Config, given: Partial<Config>, needsProxy: boolean): Partial<Config> {
  const { baseUrl, fields, errorCodes } = config;
  const settings = { ...given };
  // A path on the site's own origin is the operator's proxy.
  if (!/^[./]/.test(given.baseUrl ?? '')) {
    if (needsProxy) delete settings.baseUrl;
    else settings.baseUrl = baseUrl;
  }
  for (const name of ['apiPrefix', 'publishableKeyPath', 'codeField'] as const)
    if (name in given || config[name] !== defaults[name]) settings[name] = config[name];
  if (Object.keys(fields).length > 0) settings.fields = fields;
  if (Object.keys(errorCodes).length > 0) settings.errorCodes = errorCodes;
  return settings;
}

export async function examine(subject: Subject, located: Located): Promise<Report> {
  const { shareId, given, questions, probe } = subject;
  const config = { ...subject.config, ...located.address };
  const withoutCode = located.tried;
  const report: Report = {
    read: false,
    api: config.baseUrl,
    prefixesTried: located.asked,
    withoutCode: endingOf(withoutCode.result, null),
    notes: [],
    config: given,
  };
  if (/^(unreachable|offline|timeout)$/.test(report.withoutCode?.kind ?? ''))
    return { ...report, notes: adviceFor(withoutCode.result) };

  const guessed: MappedFields = {};
  const adopt = (fields: MappedFields): void => {
    Object.assign(guessed, fields);
    config.fields = { ...config.fields, ...fields };
  };
  let tried = withoutCode;
  const code = mayNeedCode(tried) ? await questions.code() : null;
  if (code !== null) {
    const unlocking = await unlock(config, shareId, code, withoutCode, questions, probe);
    const { codeField, sentAs, errorCodes } = unlocking;
    tried = unlocking.tried;
    report.withoutCode = endingOf(withoutCode.result, code);
    report.withCode = { ...endingOf(tried.result, code), sentAs, acceptedAs: codeField };
    config.codeField = codeField ?? config.codeField;
    config.errorCodes = { ...config.errorCodes, ...errorCodes };
    if (codeField === null) report.notes.push(sentAs.length > 1 ? notes.noField : notes.notProbed);
    else if (!probe && Object.keys(errorCodes).length > 0) report.notes.push(notes.wrongCodeUnseen);
  } else if (mayNeedCode(tried)) report.notes.push(notes.noCode);

  if (isAccepted(tried) && tried.body !== undefined) {
    adopt(guessShareFields(tried.body, config.fields, code));
    // The verdict comes from reading the share as a browser would with the new settings.
    if (Object.keys(guessed).length > 0)
      tried = await tryShare(config, shareId, { code, proven: true });
  }
  report.read = isRead(tried);
  if (report.read && code !== null) {
    const { result } = await tryShare(config, shareId);
    // An empty list that is in doubt has the code field under it.
    report.read = result.ok ? !result.value.share.listed : asksForCode(result.failure);
    if (!report.read) report.notes.push(notes.noPrompt);
  }

  if (tried.result.ok) {
    const { guessed: more, ...records } = await examineRecords(
      config,
      shareId,
      code,
      tried.result.value,
    );
    adopt(more);
    Object.assign(report, records);
    const { share, reply } = tried.result.value;
    if (reply.paging) report.notes.push(notes.pagingHeader);
    if (records.share?.unranked) report.notes.push(notes.unranked);
    if (!share.single && share.rows.some(({ id }) => id === null)) report.notes.push(notes.noId);
    if (records.finding && records.finding.ending.kind !== 'read')
      report.notes.push(notes.noDetail);
  } else if (isAccepted(tried)) report.reply = outline([tried.body ?? null], code);
  if (isInDoubt(tried)) report.notes.push(notes.inDoubt);
  else if (!isRead(tried))
    report.notes.push(...(isAccepted(tried) ? [notes.noList] : adviceFor(tried.result)));
  if (Object.keys(guessed).length > 0) report.notes.push(notes.guessed(Object.keys(guessed)));

  const { path, key } = await locateKey(config);
  config.publishableKeyPath = path;
  report.publishableKey = 'problem' in key ? key.problem : 'usable';
  report.crossOrigin = await checkCrossOrigin(config, shareId);
  report.needsProxy = !report.crossOrigin.get || !report.crossOrigin.post;
  if (!report.needsProxy && !report.crossOrigin.retryAfter) report.notes.push(notes.retryAfter);
  report.config = settingsOf(config, given, report.needsProxy);
  return report;
}
