import { decodeShare } from '../decode/share.ts';
import { drawShare, type Setting } from './drawing.ts';

const row = { vulId: '-', category: '-', severity: 'high', apiPath: '/', location: '-.c:1' };

/**
 * Decodes and lays out a made-up share where nobody sees it. The first time is mostly spent on
 * compiling and on loading fonts, which is better done while the reply is on its way.
 */
export function rehearse(stage: HTMLElement, setting: Setting): void {
  const drawing = drawShare(decodeShare({ title: '-', vuls: [row, row] }, { fields: {} }), setting);
  stage.append(drawing);
  drawing.getBoundingClientRect();
  drawing.remove();
}
