import { statuses, type Mark, type Statement } from './mark.ts';

/** A mark's status as the reader sees it, in which "marked fixed, but still reported" differs from "to do". */
export type MarkState = Pick<Statement, 'status' | 'stillReported'>;

/** Anything but a plain "to do". */
export const isNotable = ({ status, stillReported }: MarkState): boolean =>
  status !== 'todo' || stillReported === true;

const notableStates = statuses.map((status): MarkState =>
  status === 'todo' ? { status, stillReported: true } : { status },
);

/** How many marks are in each notable state. A state with no marks is left out. */
export function tallyMarks(marks: (Mark | undefined)[]): (MarkState & { count: number })[] {
  const notable = marks.filter((mark) => mark && isNotable(mark));
  return notableStates
    .map((each) => ({
      ...each,
      count: notable.filter((mark) => mark?.status === each.status).length,
    }))
    .filter(({ count }) => count > 0);
}
