import type { Json } from '../json/json.ts';

/** A `data:` URL of a PNG or a JPEG, checked by its first bytes. Neither format can hold a script or make a request. */
export const imageData =
  /data:image\/(?:png;base64,iVBORw0KGg|jpe?g;base64,\/9j\/)[A-Za-z0-9+/]*={0,2}/g;

export const isEmbeddedImage = (address: string): boolean =>
  address.match(imageData)?.[0] === address;

/** Base64 that starts as a PNG or a JPEG does, with or without a `data:` prefix. Group 2 is set for a PNG. */
const base64Image = /^(?:data:[\w/+.;=-]*;base64,\s*)?((?:(iVBORw0KGg)|\/9j\/[247])[\w+/=\r\n]*)$/;
const shortestImage = 40;

/** The picture that a value holds, as a `data:` URL. Its base64 may be line-wrapped, mislabelled or bare. */
export function imageIn(value: Json): string | null {
  if (typeof value !== 'string' || value.length < shortestImage) return null;
  const [, data = '', png] = base64Image.exec(value.trim()) ?? [];
  const address = `data:image/${png ? 'png' : 'jpeg'};base64,${data.replace(/\s/g, '')}`;
  return isEmbeddedImage(address) ? address : null;
}
