/** JSX types for `<vulshare-viewer>` in React 19 or later. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  VulshareAttributes,
  VulshareEvents,
  VulshareProperties,
  VulshareViewerElement,
} from './embed.js';

type Listeners = {
  [Name in keyof VulshareEvents as `on${Name}`]?: (event: VulshareEvents[Name]) => void;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface CSSProperties extends VulshareProperties {}

  namespace JSX {
    interface IntrinsicElements {
      /** It has no `code`: until embed.js has loaded, React would write that as an attribute. Use a ref. */
      'vulshare-viewer': DetailedHTMLProps<
        HTMLAttributes<VulshareViewerElement>,
        VulshareViewerElement
      > &
        VulshareAttributes &
        Listeners;
    }
  }
}
