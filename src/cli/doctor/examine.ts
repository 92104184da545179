// The checks that `doctor` runs once it has the service's address: the code, the fields, the sign-in key and CORS.
import type { Config } from '../../lib/core/config/settings.ts';
import { asksForCode } from '../../lib/core/problems/failure.ts';
import type { MappedFields } from '../../lib/core/config/mapped-fields.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { attemptShare, failedWith, gotRecord, isInDoubt, isRead, type Attempt } from './attempt.ts';
import { checkCrossOrigin } from './cors.ts';
import { outline } from './field-names.ts';
import { guessShareFields } from './guess-fields.ts';
import { locateKey, type Located } from './locate.ts';
import { adviceFor, notes } from './notes.ts';
import type { Prompts } from './prompts.ts';
import { examineRecords } from './records.ts';
import { endingOf, type Report } from './report.ts';
import { suggestedConfig } from './suggested-config.ts';
import { mayBeWrongField, unlock } from './unlock.ts';

export interface ExamineOptions {
  shareId: string;
  config: Config;
  given: Partial<Config>;
  probe: boolean;
  prompts: Prompts;
}

/**
 * A service may report a missing code with almost any error, or with a doubtful empty list. A web page, a status above
 * 500 or a failure with a clear other meaning, such as "expired", rules the code out.
 */
function mayNeedCode(attempt: Attempt<OpenedShare>): boolean {
  const { result } = attempt;
  if (result.ok) return isInDoubt(attempt);
  if (!('said' in result.failure) || 'page' in result.failure) return false;
  return (
    failedWith(attempt, ['code-required', 'refused', 'service-error']) &&
    result.failure.said.status <= 500
  );
}

/** Whether the viewer, with these settings, would show the code field to a reader who has entered no code. */
async function wouldAskForCode(config: Config, shareId: string): Promise<boolean> {
  const { result } = await attemptShare(config, shareId);
  // The page also shows the code field under an empty list that is in doubt.
  return result.ok ? !result.value.share.listed : asksForCode(result.failure);
}

function notesOnRecords({ share, reply }: OpenedShare, report: Report): string[] {
  const found: string[] = [];
  if (reply.paging) found.push(notes.pagingHeader);
  if (report.share?.unranked) found.push(notes.unranked);
  if (!share.single && share.rows.some(({ id }) => id === null)) found.push(notes.noId);
  if (report.finding && report.finding.ending.kind !== 'read') found.push(notes.noDetail);
  return found;
}

/** Why the share was not read. Empty if it was. */
function notesOnFailure(attempt: Attempt<OpenedShare>): string[] {
  if (isInDoubt(attempt)) return [notes.inDoubt];
  if (isRead(attempt)) return [];
  return gotRecord(attempt) ? [notes.noList] : adviceFor(attempt.result);
}

/** Each step adds what it learns to `config`, which the later steps use, and its results to `report`. */
export async function examine(options: ExamineOptions, located: Located): Promise<Report> {
  const { shareId, given, prompts, probe } = options;
  const config = { ...options.config, ...located.address };
  const withoutCode = located.attempt;
  const report: Report = {
    read: false,
    api: config.baseUrl,
    prefixesTried: located.prefixesTried,
    withoutCode: endingOf(withoutCode.result, null),
    notes: [],
    config: given,
  };
  if (failedWith(withoutCode, ['unreachable', 'offline', 'timeout']))
    return { ...report, notes: adviceFor(withoutCode.result) };

  let attempt = withoutCode;
  const code = mayNeedCode(attempt) ? await prompts.code() : null;
  if (code !== null) {
    const unlocked = await unlock(config, shareId, code, withoutCode, prompts, probe);
    const { codeField, sentAs, errorCodes } = unlocked;
    attempt = unlocked.attempt;
    // Worked out again with the extraction code, so that an error code that quotes it is left out.
    report.withoutCode = endingOf(withoutCode.result, code);
    report.withCode = { ...endingOf(attempt.result, code), sentAs, acceptedAs: codeField };
    config.codeField = codeField ?? config.codeField;
    config.errorCodes = { ...config.errorCodes, ...errorCodes };
    if (mayBeWrongField(attempt))
      report.notes.push(sentAs.length > 1 ? notes.noField : notes.notProbed);
    else if (!probe && Object.keys(errorCodes).length > 0) report.notes.push(notes.wrongCodeUnseen);
  } else if (mayNeedCode(attempt)) report.notes.push(notes.noCode);

  const guessed: MappedFields = {};
  const applyGuesses = (fields: MappedFields): void => {
    Object.assign(guessed, fields);
    config.fields = { ...config.fields, ...fields };
  };
  if (gotRecord(attempt) && attempt.body !== undefined) {
    applyGuesses(guessShareFields(attempt.body, config.fields, code));
    // The share is requested again, so that the report shows what a browser would get with the guessed fields.
    if (Object.keys(guessed).length > 0)
      attempt = await attemptShare(config, shareId, { code, proven: true });
  }
  report.read = isRead(attempt);
  if (report.read && code !== null) {
    report.read = await wouldAskForCode(config, shareId);
    if (!report.read) report.notes.push(notes.noPrompt);
  }

  if (attempt.result.ok) {
    const opened = attempt.result.value;
    const { guessed: findingFields, ...records } = await examineRecords(
      config,
      shareId,
      code,
      opened,
    );
    applyGuesses(findingFields);
    Object.assign(report, records);
    report.notes.push(...notesOnRecords(opened, report));
  } else if (gotRecord(attempt)) report.reply = outline([attempt.body ?? null], code);
  report.notes.push(...notesOnFailure(attempt));
  if (Object.keys(guessed).length > 0) report.notes.push(notes.guessed(Object.keys(guessed)));

  const { path, key } = await locateKey(config);
  config.publishableKeyPath = path;
  report.publishableKey = 'problem' in key ? key.problem : 'usable';
  report.crossOrigin = await checkCrossOrigin(config, shareId);
  report.needsProxy = !report.crossOrigin.get || !report.crossOrigin.post;
  if (!report.needsProxy && !report.crossOrigin.retryAfter) report.notes.push(notes.retryAfter);
  report.config = suggestedConfig(config, given, report.needsProxy);
  return report;
}
