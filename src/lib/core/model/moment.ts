export interface Moment {
  given: string;
  /** Epoch milliseconds, or null when the text names no zone and so no instant. */
  at: number | null;
}

/** For a time that the viewer itself wrote, which names its zone. */
export const momentOf = (given: string): Moment => ({ given, at: Date.parse(given) || null });

/** How long until a moment, if that is within a week, to the nearest day, hour or minute. */
export function timeLeft(
  { at }: Moment,
  now: number,
): [count: number, unit: 'day' | 'hour' | 'minute'] | null {
  const minutes = ((at ?? 0) - now) / 60_000;
  if (minutes <= 0 || minutes > 7 * 1440) return null;
  if (minutes >= 36 * 60) return [Math.round(minutes / 1440), 'day'];
  return minutes >= 90 ? [Math.round(minutes / 60), 'hour'] : [Math.ceil(minutes), 'minute'];
}

export const hasPassed = (moment: Moment | null): boolean => (moment?.at ?? Infinity) < Date.now();
