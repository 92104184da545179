/** Folding fewer lines than this, or any of a shorter listing, saves too little room. */
const shortestRun = 3;
const shortestListing = 14;

/**
 * The indexes of the lines that a long listing can fold away: runs that are more than `around` lines from every
 * highlighted line. The first line is never folded.
 */
export function foldableLines(isHighlighted: boolean[], around: number): Set<number> {
  const far = new Set<number>();
  if (isHighlighted.length < shortestListing || !isHighlighted.includes(true)) return far;
  let run: number[] = [];
  // The loop goes one past the end, to close the last run.
  for (let index = 1; index <= isHighlighted.length; index++) {
    const near = isHighlighted.slice(Math.max(0, index - around), index + around + 1);
    if (index < isHighlighted.length && !near.includes(true)) run.push(index);
    else {
      if (run.length >= shortestRun) for (const line of run) far.add(line);
      run = [];
    }
  }
  return far;
}
