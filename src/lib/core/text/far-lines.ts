/** The lines that a long listing can fold away: runs that are more than `around` lines from every marked one. Its first line stays. */
export function farFromMarks(isMarked: boolean[], around: number): Set<number> {
  const [shortestRun, shortestListing] = [3, 14];
  const far = new Set<number>();
  if (isMarked.length < shortestListing || !isMarked.includes(true)) return far;
  let run: number[] = [];
  for (let index = 1; index <= isMarked.length; index++) {
    const near = isMarked.slice(Math.max(0, index - around), index + around + 1);
    if (index < isMarked.length && !near.includes(true)) run.push(index);
    else {
      if (run.length >= shortestRun) for (const line of run) far.add(line);
      run = [];
    }
  }
  return far;
}
