// The proof-of-concept fields of a generated finding: `pocScript` and `pocScriptOutput`.
import { fencedHtml, replay } from '../samples/replay.ts';
import type { SampleRecord } from '../samples/types.ts';
import { seededRandom } from './seeded-random.ts';
import type { Flaw, Scan } from './flaws.ts';
import type { Weakness } from './weaknesses.ts';

/** A made-up cookie of realistic length, which is the same for one test account throughout a scan. */
function cookieOf(account: string, scan: Scan): string {
  const random = seededRandom('cookie', account, scan.round);
  const session = `JSESSIONID=${random.hex(32).toUpperCase()}`;
  return scan.isBrief ? session : `${session}; rememberMe=${random.hex(160)}; locale=zh_CN`;
}

/** What Chrome sends with a request from a page. The service's PoCs repeat all of it. */
function browserHeaders({ origin }: Scan): Record<string, string> {
  return {
    Accept: 'application/json, text/plain, */*',
    'Accept-Encoding': 'gzip, deflate, br, zstd',
    'Accept-Language': 'zh-CN,zh;q=0.9,en;q=0.8',
    'Cache-Control': 'no-cache',
    Connection: 'keep-alive',
    Origin: origin,
    Pragma: 'no-cache',
    Referer: `${origin}/admin/`,
    'Sec-Fetch-Dest': 'empty',
    'Sec-Fetch-Mode': 'cors',
    'Sec-Fetch-Site': 'same-origin',
    'User-Agent':
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/139.0.0.0 Safari/537.36',
    'sec-ch-ua': '"Not;A=Brand";v="99", "Google Chrome";v="139", "Chromium";v="139"',
    'sec-ch-ua-mobile': '?0',
    'sec-ch-ua-platform': '"Windows"',
  };
}

/** A script in Python or for the shell, and what it printed. */
export function scriptProof(
  flaw: Flaw,
  { parameter, payload, proof }: NonNullable<Weakness['code']>,
  scan: Scan,
): SampleRecord {
  const url = scan.origin + flaw.path;
  const cookie = cookieOf('tester', scan);
  // Only the first flaw, which the `single` demo share shows, has a browser's full headers.
  const extraHeaders = Object.entries(flaw.serial === 0 ? browserHeaders(scan) : {});
  const pairs = [...extraHeaders, ['Cookie', cookie]].map((pair) =>
    pair.map((text) => JSON.stringify(text)).join(': '),
  );
  const headers =
    extraHeaders.length > 0 ? `\n        ${pairs.join(',\n        ')},\n    ` : pairs.join();
  const python = `import requests

response = requests.${flaw.verb.toLowerCase()}(
    "${url}",
    params={"${parameter}": ${JSON.stringify(payload)}},
    headers={${headers}},
    allow_redirects=False,
    timeout=10,
)
print("Sent:", response.request.headers)
print("Status:", response.status_code)
print(response.text)`;
  const curl = `curl -v -X ${flaw.verb} '${url}?${parameter}=${encodeURIComponent(payload)}' -H 'Cookie: ${cookie}'`;
  const isCurl = scan.isBrief || flaw.serial % 3 === 2;
  const echoed =
    extraHeaders.map(([name, value]) => `'${name}': '${value}'`).join(', ') || "'Accept': '*/*'";
  const sent = isCurl ? `> Cookie: ${cookie}` : `Sent: {${echoed}, 'Cookie': '${cookie}'}`;
  const [status, body] = flaw.isVerified ? [200, proof] : [400, '{"message":"请求参数不正确"}'];
  return {
    pocScript: isCurl ? curl : python,
    pocScriptOutput: `${sent}\n${isCurl ? '< HTTP/1.1' : 'Status:'} ${status}\n${body}`,
  };
}

/** One request, sent as its owner, as another user and as nobody. */
export function replayProof({ path, serial, isVerified }: Flaw, scan: Scan): SampleRecord {
  const random = seededRandom('replay', serial);
  const id = `17${random.below(1e9).toString().padStart(9, '0')}48213977`;
  const saved = `{"code":0,"data":{"id":${id},"owner":"account-1041","amount":120.0}}`;
  const lowSimilarity = random.below(1e6) / 7e6;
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
      originalVsAttacker: isVerified ? 1 : lowSimilarity * 2,
      originalVsUnauthenticated: lowSimilarity,
      attackerVsUnauthenticated: isVerified ? lowSimilarity : 1 - lowSimilarity * 2,
    },
    reasoning: isVerified
      ? 'The second account got the same answer as the owner, and a caller with no session was refused.'
      : 'The second account was refused, so the request could not be repeated.',
    poc: fencedHtml(form),
  });
}
