import { queryOf } from '$lib/core/address/address.ts';
import type { FromViewer, View } from './protocol.ts';

/** Whether the viewer is in an iframe, and the state of its connection to the portal. */
class Frame {
  readonly framed = window.parent !== window;
  /** The frame shows a share's summary, and nothing else for as long as it lives. */
  readonly isTile = this.framed && queryOf(location.hash).get('view') === 'summary';
  /** The portal makes the frame as tall as its content, so the frame itself never scrolls. */
  sized = $state(false);
  /** The page's height, as the portal was last told. */
  height = $state(0);
  /** The part of the frame that the reader can see, if the portal reports it. */
  view = $state.raw<View>();
  /** Posts a message to the portal. Set once an allowed portal has connected. */
  send = $state.raw<(message: FromViewer) => void>();
}

export const frame = new Frame();
