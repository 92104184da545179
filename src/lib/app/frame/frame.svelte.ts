import { queryOf } from '$lib/core/address/address.ts';
import type { FromViewer } from './protocol.ts';

class Frame {
  readonly framed = window.parent !== window;
  /** The frame shows a share's summary, and nothing else for as long as it lives. */
  readonly isTile = this.framed && queryOf(location.hash).get('view') === 'summary';
  /** The portal makes the frame as tall as its content, so the frame itself never scrolls. */
  sized = $state(false);
  /** Set once an allowed portal has connected. */
  tell = $state.raw<(message: FromViewer) => void>();
}

export const frame = new Frame();
