import { describe, expect, test } from 'vitest';
import { compared } from '../../../../tests/support/retests.js';
import { png } from '../../../../tests/support/pictures.js';
import {
  chinese,
  snapshotFrom,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { decodeFinding } from '../decode/finding/finding.ts';
import { decodeShare } from '../decode/share/share.ts';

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
      ...(format === 'csv' ? ['任务编号t1', '服务端参考号（ovId）7'] : []),
    ])
      expect(text).toContain(said);
    expect(text).not.toMatch(/OvID|TaskID|Confidence|HIGH/);
  });

  test(`the service’s bookkeeping is ${format === 'csv' ? 'kept' : 'left out'}`, async () => {
    const accounts = {
      ovId: 48213,
      taskId: 'task-77',
      price: 31415,
      createdAt: '2019-03-04T05:06:07Z',
    };
    const text = await textOf(format, snapshotWith({ ...accounts, owner: 'Payments' }));
    for (const value of ['48213', 'task-77', '31415', '2019'])
      expect(text.includes(value), value).toBe(format === 'csv');
    expect(text).toContain('Payments');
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

describe('the service’s status', () => {
  test.each([
    [{ status: 'false_positive' }, 'false-positive'],
    [{ status: 'FALSE-POSITIVE' }, 'false-positive'],
    [{ Status: 'Fixed' }, 'fixed'],
    [{ status: "Won't fix" }, 'accepted'],
    [{ state: 'dismissed' }, 'closed'],
    [{ attributes: { status: 'open' } }, 'open'],
    [{ 状态: '已修复' }, 'fixed'],
    [{ status: 'not_fixed' }, null],
    [{ status: 'accepted' }, null],
    [{ status: 'in review' }, null],
  ])('%j is read as %s, in a row and in a detail', (fields, state) => {
    const record = { vulId: 'v', category: 'XSS', severity: 'low', ...fields };
    const { rows } = decodeShare({ vuls: [record, { ...record, vulId: 'w' }] }, { fields: {} });
    const { status, other } = decode(fields);
    expect([status.state, other]).toEqual([state, {}]);
    expect(rows.map((row) => row.status)).toEqual([status, status]);
  });

  test.each([
    { status: 200 },
    { status: 'success' },
    { status: 'fixed', fixedVersion: '2.0.1' },
    { advisory: { state: 'closed' } },
  ])('%j says nothing of the finding, and stays among the other details', (fields) => {
    expect(decode(fields)).toMatchObject({ status: null, other: fields });
  });

  test('the detail’s word wins over the list’s, which is kept', () => {
    const { status, other } = decode({ status: 'regressed' }, { vulId: 'v', status: 'fixed' });
    expect([status, other]).toEqual([
      { word: 'regressed', state: null },
      { asListed: { status: 'fixed' } },
    ]);
  });

  test.each([
    [{ status: 'fixed', state: 'reopened' }, undefined, 'fixed / reopened'],
    [{ state: 'open', status: 'resolved' }, undefined, 'resolved / open'],
    [{ state: 'reopened' }, { vulId: 'v', status: 'fixed' }, 'fixed / reopened'],
  ])('%j, listed as %j, gives both words and closes nothing', (fields, listed, word) => {
    expect(decode(fields, listed).status).toEqual({ word, state: null });
  });

  test('a detail closes a finding that the list gave as open', () => {
    expect(decode({ status: 'fixed' }, { vulId: 'v', status: 'open' }).status.state).toBe('fixed');
  });

  test('is read from the operator’s path', () => {
    const vuls = ['v', 'w'].map((vulId) => ({ vulId, severity: 'low', triage: 'fixed' }));
    const { rows } = decodeShare({ vuls }, { fields: { 'finding.status': 'triage' } });
    expect(rows.map(({ status }) => status.state)).toEqual(['fixed', 'fixed']);
  });

  const findings = ['false_positive', 'fixed', 'open', undefined].map((status, at) => ({
    vulId: `v${at}`,
    category: `Weakness ${at}`,
    severity: at < 2 ? 'critical' : 'low',
    status,
  }));
  const chain = { vulId: 'c', title: 'A chain', steps: [{ vulId: 'v1' }, { vulId: 'v2' }] };

  test.each([[[]], [[chain]]])(
    'is counted in a report, whose plan leaves the closed out',
    async (chains) => {
      const text = await textOf('markdown', snapshotFrom({ findings, chains }));
      expect(text).toContain('2 of 2 Low open, 2 of 4 in all');
      expect(text).toContain('Service status: Fixed 1, False positive 1.');
      const [plan] = /## What to fix first[^#]*/.exec(text);
      expect(plan).toContain('Weakness 2');
      expect(plan).not.toMatch(/Weakness [01]/);
    },
  );

  test('keeps a closed finding out of SARIF’s results, in the run’s properties', async () => {
    const [{ results, properties }] = JSON.parse(
      await textOf('sarif', snapshotFrom({ findings })),
    ).runs;
    const closed = properties.closedFindings;
    expect(results.map(({ suppressions }) => suppressions)).toEqual([undefined, undefined]);
    expect(
      closed.map(({ suppressions }) => suppressions.map((each) => each.justification)),
    ).toEqual([['Service status: False positive'], ['Service status: Fixed']]);
    expect(closed[0].properties.status).toEqual({
      word: 'false_positive',
      state: 'false-positive',
    });
    expect(await textOf('sarif', snapshotWith({ status: 'open' }))).not.toContain('suppressions');
  });

  test('is a change in a retest, unless only its spelling differs', () => {
    const changes = (before, now) =>
      compared(
        snapshotWith({ status: before }),
        snapshotWith({ status: now }),
      ).findings.present.flatMap((pair) => pair.changes);
    expect(changes('open', 'FIXED')).toEqual([{ field: 'status', before: 'open', after: 'fixed' }]);
    expect(changes('fixed', 'FIXED')).toEqual([]);
  });
});
