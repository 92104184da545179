import type { Theme } from '$lib/app/storage/preferences.ts';

/** Luminances that keep 4.5:1 against every surface of the theme, and against text on the accent. */
const darkestOnDark = 0.36;
const lightestOnLight = 0.13;

function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A brand's colour, darkened or lightened just enough to be read as text. */
export function readableAccent(colour: string, theme: Theme): string {
  const pairs = colour.slice(1).match(colour.length > 4 ? /../g : /./g) ?? [];
  let channels = pairs.map((pair) => parseInt(pair.padEnd(2, pair), 16));
  if (theme === 'dark')
    while (luminance(channels) < darkestOnDark)
      channels = channels.map((channel) => Math.ceil(channel + (255 - channel) * 0.05));
  else
    while (luminance(channels) > lightestOnLight)
      channels = channels.map((channel) => Math.floor(channel * 0.95));
  return `rgb(${channels.join(', ')})`;
}

/** A wash of a colour from `readableAccent`, to lay over a surface. */
export function tintOf(accent: string): string {
  return accent.replace(')', ', 0.08)');
}
