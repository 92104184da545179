import type { FromViewer } from './protocol.ts';

class Frame {
  readonly framed = window.parent !== window;
  /** The portal makes the frame as tall as its content, so the frame itself never scrolls. */
  sized = $state(false);
  /** Until the router runs, a portal's wishes go into the address that it will start from. */
  routing = false;
  /** Set once an allowed portal has connected. */
  tell = $state.raw<(message: FromViewer) => void>();
}

export const frame = new Frame();
