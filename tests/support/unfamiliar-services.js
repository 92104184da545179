import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const shareTitle = 'Harbour booking review';
const findingTitle = 'Berth search trusts its sort order';
const findingDescription = 'The sort parameter reaches the query unescaped.';
const otherTitle = 'Invoice numbers can be guessed';

const finding = { id: 'f1', title: findingTitle, severity: 'high' };
const other = { id: 'f2', title: otherTitle, severity: 'low' };
const detail = { ...finding, description: findingDescription };

/** Each design departs from the default service in several ways at once. */
const designs = [
  {
    name: 'open, under /api/v1, in an envelope, with CORS',
    prefix: '/api/v1',
    cors: true,
    share: { code: 0, msg: 'ok', data: { share_name: shareTitle, vul_list: [finding, other] } },
    detail: { code: 0, data: detail },
    missing: [404, { code: 404, msg: 'not found' }],
  },
  {
    name: 'numbered errors under HTTP 500, with the code as `password`',
    prefix: '/assess/api/v1',
    code: 'k7Qp',
    codeField: 'password',
    share: { title: shareTitle, password: 'k7Qp', data: [finding, other], total: 2 },
    detail,
    noCode: [500, { data: { errCode: 1010 } }],
    wrongCode: [500, { data: { errCode: 1011 } }],
    missing: [500, { data: { errCode: 1004 } }],
  },
  {
    name: 'always 200, with its own names and a buried list, with CORS',
    prefix: '/api',
    cors: true,
    code: 'Zx81',
    codeField: 'access_code',
    share: {
      success: true,
      result: {
        cover: { caption: shareTitle },
        outcome: {
          hits: [
            { ref: 'f1', about: { caption: findingTitle, grade: 'High' } },
            { ref: 'f2', about: { caption: otherTitle, grade: 'Low' } },
          ],
        },
      },
    },
    detail: {
      success: true,
      result: {
        ref: 'f1',
        about: { caption: findingTitle, grade: 'High' },
        writeup: findingDescription,
      },
    },
    noCode: [200, { success: false, errorCode: 'E_GATE', message: 'denied' }],
    wrongCode: [200, { success: false, errorCode: 'E_GATE', message: 'Zx81 denied' }],
    missing: [200, { success: false, errorCode: 'E_NONE' }],
  },
  {
    name: 'an unusual prefix, and a validation error that names the field',
    prefix: '/gateway/sec/v3',
    apiPath: '/gateway/sec/v3',
    code: 'm4Tt',
    codeField: 'unlockKey',
    share: { name: shareTitle, findings: { items: [finding, other], totalCount: 2 } },
    detail: { finding: detail },
    noCode: [422, { detail: [{ loc: ['body', 'unlockKey'], type: 'missing' }] }],
    wrongCode: [403, { detail: 'Forbidden' }],
    missing: [404, { detail: 'Not Found' }],
  },
  {
    name: 'a flag for the code, a list of ids, and a gateway that refuses other paths, with CORS',
    prefix: '/v1',
    cors: true,
    code: '9fLw',
    codeField: 'extractCode',
    share: { data: JSON.stringify({ shareTitle, vulIds: ['f1'] }) },
    detail: {
      data: { vul_id: 'f1', vul_name: findingTitle, risk_level: '高危', desc: findingDescription },
    },
    noCode: [200, { data: { shareTitle, needPassword: true } }],
    wrongCode: [400, { message: '提取码错误' }],
    missing: [404, { message: '不存在' }],
    elsewhere: [403, { message: 'Forbidden' }],
  },
  {
    name: 'problem details, with findings grouped by severity, among web pages',
    prefix: '/api/v2',
    code: 'r2Dd',
    codeField: 'extractionCode',
    share: {
      report: { title: shareTitle },
      issues: { high: [{ id: 'f1', title: findingTitle }], low: [{ id: 'f2', title: otherTitle }] },
    },
    detail: { data: { id: 'f1', attributes: detail } },
    noCode: [401, { title: 'Unauthorized', status: 401 }],
    wrongCode: [401, { title: 'Unauthorized', status: 401 }],
    missing: [404, { title: 'Not Found', status: 404 }],
    elsewhere: [200, '<!doctype html><title>Console</title>'],
  },
  {
    name: 'Chinese names for every field, with CORS',
    prefix: '/api/v1',
    cors: true,
    share: {
      报告名称: shareTitle,
      发现清单: [
        { 漏洞编号: 'f1', 问题标题: findingTitle, 危害: '高危' },
        { 漏洞编号: 'f2', 问题标题: otherTitle, 危害: '低危' },
      ],
    },
    detail: { 漏洞编号: 'f1', 问题标题: findingTitle, 危害: '高危', 问题描述: findingDescription },
    missing: [404, { message: '不存在' }],
  },
];

const shareId = 'sh-41c9';
const corsHeaders = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Content-Type',
};

function codeIn(body, field) {
  try {
    return JSON.parse(body)[field];
  } catch {
    return undefined;
  }
}

function answer(design, path, body) {
  const base = `${design.prefix}/shares/public/`;
  if (!path.startsWith(base)) return design.elsewhere ?? [404, '<h1>Not Found</h1>'];
  const [id, ...rest] = path.slice(base.length).split('/');
  if (id !== shareId) return design.missing;
  const sent = codeIn(body, design.codeField);
  if (design.code && sent !== design.code)
    return sent === undefined ? design.noCode : design.wrongCode;
  if (rest.length === 0) return [200, design.share];
  return rest.join('/') === 'vuls/f1' ? [200, design.detail] : design.missing;
}

/** `requests` fills with what the service was sent. */
async function startService(design) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    const sent = await text(request).catch(() => null);
    if (sent === null) return;
    requests.push({ method, url, body: sent });
    const [status, body] =
      design.cors && method === 'OPTIONS' ? [204, ''] : answer(design, url, sent);
    const isPage = typeof body === 'string';
    response.writeHead(status, {
      'Content-Type': isPage ? 'text/html' : 'application/json',
      ...(design.cors && corsHeaders),
      ...design.headers,
    });
    response.end(isPage ? body : JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export const unfamiliarServices = designs.map((design) => ({
  name: design.name,
  shareId,
  code: design.code ?? null,
  apiPath: design.apiPath ?? '',
  cors: design.cors ?? false,
  shareTitle,
  findingTitle,
  findingDescription,
  start: (changes) => startService({ ...design, ...changes }),
}));
