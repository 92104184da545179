// The advice that `doctor` prints under "Notes".
import { serviceMessageOf, type Failure, type Result } from '../../lib/core/problems/failure.ts';

export const notes = {
  badShare: 'SHARE must be a share id or a share link.',
  badApi: '--api must be an http or https address with no user name or password.',
  codeInLink: 'The code in the link was not used. Give it at the prompt or in VULSHARE_CODE.',
  noCode: 'If the share is protected, set VULSHARE_CODE, or run doctor in a terminal to be asked.',
  notProbed:
    'The code was not accepted. If it is right, run again with --probe to try other field names. The service may count each as a wrong attempt.',
  noField:
    'The code was not accepted under any name tried. Check the code, or set "codeField" to the name that the service expects.',
  wrongCodeUnseen:
    'How the service answers a wrong code is not known. --probe sends one wrong code to find out.',
  noPrompt:
    'The code opens the share, but the answer to a request without one has no error code to put in "errorCodes", so the viewer would not ask for it.',
  noList:
    'No list of findings was understood. Set "share.findings" under "fields" to its path, or try a share that holds findings.',
  unranked:
    'Some listed findings have no severity that the viewer can rank. If the list gives one, set "finding.severity" under "fields".',
  pagingHeader:
    'A header says how long the list is. A browser on another origin sees it only if Access-Control-Expose-Headers names it, and would otherwise take a part of the list for the whole.',
  page: 'A web page came instead of JSON. A firewall or a gateway may be in the way.',
  inDoubt:
    'The list of findings is empty, and the reply casts doubt on it. Try a share that holds findings.',
  noDetail: 'The first finding could not be fetched, so its page shows only what the list holds.',
  noId: 'Some listed findings have no id that the viewer knows, so their details can never be fetched. Set "finding.id" under "fields" to the name that holds it.',
  retryAfter:
    'Access-Control-Expose-Headers does not name Retry-After. Unless it does on a 429, a browser on another origin cannot tell readers how long to wait.',
  guessed: (fields: string[]): string =>
    `These "fields" are guesses from names and values, so check them on the page: ${fields.join(', ')}.`,
};

const advice: Partial<Record<Failure['kind'], string>> = {
  unreachable: 'No connection. Check the address, the port and the certificate.',
  timeout: 'The service did not answer in time.',
  'not-found':
    'The share was not found. Check its id, or add the path before /shares/public to --api.',
  expired: 'The share has expired. Try one that is still valid.',
  'sign-in-required':
    'The service wants a signed-in user, so a recipient could not read this share.',
  'rate-limited': 'The service is limiting requests. Try again later.',
  'too-large': "The reply is past one of the viewer's limits.",
  unreadable: 'The reply is not JSON. Check that --api names the service and not its web pages.',
};

export function adviceFor(result: Result<unknown>): string[] {
  if (result.ok) return [];
  const { failure } = result;
  if ('cause' in failure && failure.cause === 'redirect')
    return [
      'The service redirects, and the viewer follows no redirect. Give --api the final address.',
    ];
  if (serviceMessageOf(failure)?.status === 404) return [advice['not-found'] ?? ''];
  if ('page' in failure) return [notes.page];
  const note = advice[failure.kind];
  return note ? [note] : [];
}
