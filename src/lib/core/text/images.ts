import type { Json } from '../json/json.ts';

/** A PNG or a JPEG, told by its first bytes. Neither can hold a script or make a request. */
export const imageData =
  /data:image\/(?:png;base64,iVBORw0KGg|jpe?g;base64,\/9j\/)[A-Za-z0-9+/]*={0,2}/g;

export const isEmbeddedImage = (address: string): boolean =>
  address.match(imageData)?.[0] === address;

/** The picture that a value holds, as an address. Its base64 may be wrapped, mislabelled or bare. */
export function imageIn(value: Json): string | null {
  if (typeof value !== 'string' || value.length < 40) return null;
  const [, data = '', png] =
    /^(?:data:[\w/+.;=-]*;base64,\s*)?((?:(iVBORw0KGg)|\/9j\/[247])[\w+/=\r\n]*)$/.exec(
      value.trim(),
    ) ?? [];
  const address = `data:image/${png ? 'png' : 'jpeg'};base64,${data.replace(/\s/g, '')}`;
  return isEmbeddedImage(address) ? address : null;
}
