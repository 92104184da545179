import { mix, white, type Rgb } from '$lib/core/colour/colour.ts';

/** Parses any CSS colour that the browser knows, and blends a translucent one over `under`. Null if invalid. */
export function readColour(text: string, under = white): Rgb | null {
  const canvas = document.createElement('canvas').getContext('2d');
  if (!canvas) return null;
  // A canvas ignores an invalid colour, so the gradient is still there afterwards if `text` is invalid.
  canvas.fillStyle = canvas.createLinearGradient(0, 0, 0, 0);
  canvas.fillStyle = text;
  const written: unknown = canvas.fillStyle;
  if (typeof written !== 'string') return null;
  const [red = 0, green = 0, blue = 0, alpha = 1] = parseSrgb(written) ?? paintedChannels(canvas);
  return mix(under, [red, green, blue], alpha);
}

/** A canvas writes an sRGB colour as `#rrggbb` or `rgba(…)`. Null for any other form, such as `oklch(…)`. */
function parseSrgb(colour: string): number[] | null {
  if (colour.startsWith('#')) return (colour.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16));
  if (colour.startsWith('rgb')) return (colour.match(/[\d.]+/g) ?? []).map(Number);
  return null;
}

/** Paints a pixel and reads it back. This is a last resort: a browser that resists fingerprinting falsifies pixels. */
function paintedChannels(canvas: CanvasRenderingContext2D): number[] {
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].map((byte, index) =>
    index === 3 ? byte / 255 : byte,
  );
}
