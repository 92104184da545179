import { describe, expect, test } from 'vitest';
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
