import { statuses, type Mark, type Statement } from './mark.ts';

export type Standing = Pick<Statement, 'status' | 'stillReported'>;

/** Anything but a plain "to do". */
export const isNotable = ({ status, stillReported }: Standing): boolean =>
  status !== 'todo' || stillReported === true;

const standings = statuses.map((status): Standing =>
  status === 'todo' ? { status, stillReported: true } : { status },
);

/** How many marks have each notable standing, leaving out any that none has. */
export function tallyMarks(marks: (Mark | undefined)[]): (Standing & { count: number })[] {
  const notable = marks.filter((mark) => mark && isNotable(mark));
  return standings
    .map((each) => ({
      ...each,
      count: notable.filter((mark) => mark?.status === each.status).length,
    }))
    .filter(({ count }) => count > 0);
}
