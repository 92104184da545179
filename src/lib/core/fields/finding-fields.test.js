import { describe, expect, test } from 'vitest';
import { png } from '../../../../tests/support/pictures.js';
import { decodeFinding } from '../decode/finding/finding.ts';
import { chinese, snapshotWith, textOf } from '../export/snapshots.fixture.ts';

const reports = ['csv', 'markdown', 'html'];

describe.each(reports)('in %s', (format) => {
  const fixSuggestion = JSON.stringify({
    principle: 'Bind it',
    confidence: 'HIGH',
    temp_mitigation: [
      { title: 'Block it', urgency: 'low' },
      { title: 'Watch it', urgency: 'when convenient' },
    ],
  });
  const snapshot = snapshotWith({ ovId: 7, task_id: 't1', confidence: 'medium', fixSuggestion });

  test('the service’s own keys and grades are labelled and translated', async () => {
    const text = (await textOf(format, snapshot, chinese)).replace(/<[^>]*>|[*：\s]/g, '');
    for (const said of [
      '置信度高',
      '置信度中',
      '紧急程度低',
      '任务编号t1',
      '服务端参考号（ovId）7',
    ])
      expect(text).toContain(said);
    expect(text).not.toMatch(/OvID|TaskID|Confidence|HIGH/);
  });

  test('a grade that is not known stays as it was given', async () => {
    const text = await textOf(format, snapshot);
    expect(text).toContain('Urgency: low');
    expect(text).toContain('when convenient');
  });
});

const decode = (fields, listed, mapped = {}) =>
  decodeFinding({ vulId: 'v', category: 'XSS', severity: 'low', ...fields }, listed, {
    fields: mapped,
  });

describe('a screenshot', () => {
  const src = `data:image/png;base64,${png}`;

  test.each([
    [{ screenshots: [{ caption: 'Login', data: src }] }, 'Login'],
    [{ screenshots: JSON.stringify([{ title: 'Login', url: src }]) }, 'Login'],
    [{ attachments: [{ fileName: 'a.png', content: png.replace(/.{30}/g, '$&\r\n') }] }, 'a.png'],
    [{ screenshot: `data:image/jpeg;base64,${png}` }, null],
    [{ 截图: [png] }, null],
  ])('is read from %j', (fields, caption) => {
    expect(decode(fields)).toMatchObject({ screenshots: [{ src, caption }] });
    expect(decode(fields).other).toEqual({});
  });

  test.each([
    'https://pictures.example/a-long-enough-name/login.png',
    `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`,
    `${src}" onerror="alert(1)`,
    '/9j/is/also/how/a/path/might/start/in/a/long/folder',
  ])('is never made of %s, which stays among the other details', (data) => {
    const { screenshots, other } = decode({ screenshots: [{ caption: 'A', data }, src] });
    expect(screenshots).toEqual([{ src, caption: null }]);
    expect(other).toEqual({ screenshots: { '#1': { caption: 'A', data } } });
  });

  test.each([
    ['html', `<img src="${src}" alt="Login">`],
    ['markdown', `![Login](${src})`],
    ['csv', `Login\n${src}`],
    ['sarif', `{"src":"${src}","caption":"Login"}`],
  ])('is in %s', async (format, written) => {
    const snapshot = snapshotWith({ screenshots: [{ caption: 'Login', data: src }] });
    expect(await textOf(format, snapshot)).toContain(written);
  });

  test('under a name that is not known is a picture among the other details', async () => {
    expect(await textOf('html', snapshotWith({ run: { frame: src } }))).toContain(
      `<img src="${src}"`,
    );
  });
});
