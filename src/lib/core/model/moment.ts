/** A date and time, with the text that it was read from. */
export interface Moment {
  given: string;
  /** Epoch milliseconds. Null if the text has no time zone or can't be parsed; `given` is then shown as it is. */
  at: number | null;
}

/** For a timestamp that the viewer itself wrote, which always has a time zone. */
export const momentOf = (given: string): Moment => ({ given, at: Date.parse(given) || null });

const minutesPerDay = 24 * 60;

/** How long until a moment, if that is within a week, to the nearest day, hour or minute. */
export function timeLeft(
  { at }: Moment,
  now: number,
): [count: number, unit: 'day' | 'hour' | 'minute'] | null {
  const minutes = ((at ?? 0) - now) / 60_000;
  if (minutes <= 0 || minutes > 7 * minutesPerDay) return null;
  if (minutes >= 36 * 60) return [Math.round(minutes / minutesPerDay), 'day'];
  if (minutes >= 90) return [Math.round(minutes / 60), 'hour'];
  return [Math.ceil(minutes), 'minute'];
}

export const hasPassed = (moment: Moment | null): boolean => (moment?.at ?? Infinity) < Date.now();
