/** A page that is out of sight gets no frames, and must still fill. */
const longestWaitMs = 250;

/** Runs `next` once what is in the page now has been painted. Returns a function that takes that back. */
export function afterPaint(next: () => void): () => void {
  const stop = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const run = (): void => {
    stop();
    next();
  };
  let timer = setTimeout(run, longestWaitMs);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
  return stop;
}
