import { mix, white, type Rgb } from '$lib/core/colour/colour.ts';

/** Any colour that this browser knows, laid over another if it is translucent. Null for anything else. */
export function readColour(text: string, under = white): Rgb | null {
  const canvas = document.createElement('canvas').getContext('2d');
  if (!canvas) return null;
  // A canvas ignores what is no colour, and writes a colour of the sRGB range in one of two ways.
  canvas.fillStyle = canvas.createLinearGradient(0, 0, 0, 0);
  canvas.fillStyle = text;
  const written: unknown = canvas.fillStyle;
  if (typeof written !== 'string') return null;
  const [red = 0, green = 0, blue = 0, alpha = 1] = written.startsWith('#')
    ? (written.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16))
    : written.startsWith('rgb')
      ? (written.match(/[\d.]+/g) ?? []).map(Number)
      : painted(canvas);
  return mix(under, [red, green, blue], alpha);
}

/** Only as a last resort: a browser that resists fingerprinting gives false pixels. */
function painted(canvas: CanvasRenderingContext2D): number[] {
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].map((byte, index) =>
    index === 3 ? byte / 255 : byte,
  );
}
