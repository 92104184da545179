import { describe, expect, test } from 'vitest';
import { readPasted } from './pasted.ts';

const escape = encodeURIComponent;
const base64 = (text) => Buffer.from(text).toString('base64url');
const runs = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const gateways = {
  'Proofpoint v3': (link) => {
    const taken = /[#%*+]+|[^!-~]+/g;
    const starred = link.replace(taken, (run) => {
      const { length } = Buffer.from(run);
      return length === 1 ? '*' : `**${runs[length - 2]}`;
    });
    return `https://urldefense.com/v3/__${starred}__;${base64(link.match(taken)?.join('') ?? '')}!!Ab1-c!d_E9$`;
  },
  'Proofpoint v2': (link) => {
    const dashed = escape(link).replace(/[-_]/g, (mark) => (mark === '-' ? '%2D' : '%5F'));
    return `https://urldefense.proofpoint.com/v2/url?u=${dashed.replaceAll('%2F', '_').replaceAll('%', '-')}&d=DwMFaQ&c=a1b2&e=`;
  },
  'Safe Links': (link) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${escape(link)}&data=05%7C02%7Ca1b2&reserved=0`,
  Google: (link) =>
    `https://www.google.com/url?q=${link.replace(/[%#=&+]/g, escape)}&source=gmail&usg=AOv4aw`,
  Barracuda: (link) =>
    `https://linkprotect.cudasvc.com/url?a=${escape(link).replace(/%../g, (byte) => byte.toLowerCase())}&c=E,1,x9Yz,&typo=1`,
  Cisco: (link) => `https://secure-web.cisco.com/1${'aB3_-'.repeat(80)}/${escape(link)}`,
  'Amazon SES': (link) =>
    `https://a1.r.us-east-1.awstrack.me/L0/${escape(link).replace('%3A', ':')}/1/0100-ab12/x9=3`,
  'QQ Mail': (link) =>
    `https://mail.qq.com/cgi-bin/readtemplate?t=safety&check=false&gourl=${escape(link)}&subtemplate=gray`,
  Sophos: (link) =>
    `https://eu-west-1.protection.sophos.com?d=h.example&u=${Buffer.from(link).toString('base64url')}&i=NWQ1`,
  'Check Point': (link) => `https://protect.checkpoint.com/v2/___${link}___.YzJ1OmE6bzo3`,
  'one that escapes twice': (link) => `https://gate.example/go?to=${escape(escape(link))}`,
};

const finding = 'https://h.example/#/share/a-b_c/vuls/v%2F1?severity=critical,high&code=k7Qp';
const read = {
  target: { kind: 'finding', shareId: 'a-b_c', vulId: 'v/1' },
  code: 'k7Qp',
  choices: [],
};

describe.each(Object.entries(gateways))('a link wrapped by %s', (_, wrap) => {
  test('keeps its place, its filter and its code', () => {
    const pasted = readPasted(`See <${wrap(finding)}>.`);
    expect(pasted).toMatchObject(read);
    expect(pasted.options).toEqual({ severity: 'critical,high' });
  });

  test.each(['https://h.example/#/share/demo', 'https://h.example/share/demo'])(
    'goes with the code that follows it: %s',
    (link) => {
      for (const text of [
        `${wrap(link)},code:k7Qp`,
        `${wrap(link)}，提取码：k7Qp`,
        `[Report](${wrap(link)}). Code: k7Qp`,
      ])
        expect(readPasted(text)).toMatchObject({ target: { shareId: 'demo' }, code: 'k7Qp' });
    },
  );

  test('gives up a code that was glued to it', () => {
    const link = new URL('https://h.example/#/share/demo，提取码：k7Qp').href;
    expect(readPasted(wrap(link))).toMatchObject({ target: { shareId: 'demo' }, code: 'k7Qp' });
  });

  test.each(Object.entries(gateways))('and then by %s', (_, again) =>
    expect(readPasted(again(wrap(finding)))).toMatchObject(read),
  );
});

test.each([
  'https://urldefense.com/v3/__https://h.example/*/share/demo__;Iw!!abc$',
  'https://urldefense.us/v3/__https:/h.example/*/share/demo__;Iw!!abc$',
  'https://urldefense.com/v3/__https://h.example/*/share/demo__',
  'urldefense.com/v3/__https://h.example/*/share/demo__;Iw!!abc$',
  'https%3A%2F%2Fh.example%2F%23%2Fshare%2Fdemo',
  'https://h.example/#%2Fshare%2Fdemo',
  'https://gate.example/go?url=https://h.example/#/share/demo',
  'https://h.example/%23/share/demo',
  'https://h.example/%23%2Fshare%2Fdemo',
  'https://h.example/#/share/demo?q=https%3A%2F%2Fother.example%2Fshare%2Fx',
])('%s leads to its share', (text) =>
  expect(readPasted(text)).toMatchObject({ target: { shareId: 'demo' }, choices: [] }),
);

test('a wrapping that holds only a ticket names no share', () => {
  const link = 'https://url.uk.m.mimecastprotect.com/s/Ab1cD2eF3g?domain=h.example';
  expect(readPasted(link).target).toBeNull();
});
