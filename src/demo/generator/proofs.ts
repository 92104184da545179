import { fencedHtml, replay } from '../samples/replay.ts';
import type { SampleRecord } from '../samples/types.ts';
import { diceFor } from './dice.ts';
import type { Flaw, Scan } from './flaws.ts';
import type { Weakness } from './weaknesses.ts';

/** Made up, but as long as a real one, and the same for one test account throughout a scan. */
function cookieOf(account: string, scan: Scan): string {
  const dice = diceFor('cookie', account, scan.round);
  const session = `JSESSIONID=${dice.hex(32).toUpperCase()}`;
  return scan.isBrief ? session : `${session}; rememberMe=${dice.hex(160)}; locale=zh_CN`;
}

/** A script in Python or for the shell, and what it printed. */
export function scriptProof(
  flaw: Flaw,
  { parameter, payload, proof }: NonNullable<Weakness['code']>,
  scan: Scan,
): SampleRecord {
  const url = scan.origin + flaw.path;
  const cookie = cookieOf('tester', scan);
  const python = `import requests

response = requests.${flaw.verb.toLowerCase()}(
    "${url}",
    params={"${parameter}": ${JSON.stringify(payload)}},
    headers={"Cookie": "${cookie}"},
    allow_redirects=False,
    timeout=10,
)
print("Sent:", response.request.headers)
print("Status:", response.status_code)
print(response.text)`;
  const curl = `curl -v -X ${flaw.verb} '${url}?${parameter}=${encodeURIComponent(payload)}' -H 'Cookie: ${cookie}'`;
  const isCurl = scan.isBrief || flaw.serial % 3 === 2;
  const sent = isCurl ? `> Cookie: ${cookie}` : `Sent: {'Accept': '*/*', 'Cookie': '${cookie}'}`;
  const [status, body] = flaw.isVerified ? [200, proof] : [400, '{"message":"请求参数不正确"}'];
  return {
    pocScript: isCurl ? curl : python,
    pocScriptOutput: `${sent}\n${isCurl ? '< HTTP/1.1' : 'Status:'} ${status}\n${body}`,
  };
}

/** One request, sent as its owner, as another user and as nobody. */
export function replayProof({ path, serial, isVerified }: Flaw, scan: Scan): SampleRecord {
  const dice = diceFor('replay', serial);
  const id = `17${dice.below(1e9).toString().padStart(9, '0')}48213977`;
  const saved = `{"code":0,"data":{"id":${id},"owner":"account-1041","amount":120.0}}`;
  const unlike = dice.below(1e6) / 7e6;
  const form = `<form action="${scan.origin}${path}" method="post">\n  <input name="id" value="${id}">\n</form>`;
  return replay({
    postData: `{"id":${id},"amount":120.0}`,
    headers: { 'Content-Type': 'application/json', Cookie: cookieOf('attacker', scan) },
    responses: {
      original: saved,
      attacker: isVerified ? saved : '{"code":403,"message":"无权访问"}',
      unauthenticated: '{"code":401,"message":"请先登录"}',
    },
    statusCodes: { original: 200, attacker: isVerified ? 200 : 403, unauthenticated: 401 },
    similarities: {
      originalVsAttacker: isVerified ? 1 : unlike * 2,
      originalVsUnauthenticated: unlike,
      attackerVsUnauthenticated: isVerified ? unlike : 1 - unlike * 2,
    },
    reasoning: isVerified
      ? 'The second account got the same answer as the owner, and a caller with no session was refused.'
      : 'The second account was refused, so the request could not be repeated.',
    poc: fencedHtml(form),
  });
}
