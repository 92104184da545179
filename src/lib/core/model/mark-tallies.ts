import { statuses, type Mark, type Status } from './checklist.ts';

/** How many marks have each status, leaving out "to do" and any status that none has. */
export function tallyMarks(marks: (Mark | undefined)[]): { status: Status; count: number }[] {
  return statuses
    .filter((status) => status !== 'todo')
    .map((status) => ({ status, count: marks.filter((mark) => mark?.status === status).length }))
    .filter(({ count }) => count > 0);
}
