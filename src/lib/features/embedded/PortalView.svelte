<!-- Positions floating elements within the part of the frame that the reader can see, and keeps the focus in view. -->
<script lang="ts">
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { isInFlow } from '$lib/app/frame/height.ts';
  import { reveal } from '$lib/app/frame/view.ts';

  /** In pixels. A shorter view has no dock. It matches the `min-height` of 30rem in dock.css. */
  const minHeightForDock = 480;
  /** In pixels. A floating bar stays at least this far down, or it would cover a frame that has only begun to show. */
  const minViewBottom = 160;
  const pollMs = 250;

  // The offsets change on every scroll. Set on the root they would restyle the whole page, so they get their own rule.
  const sheet = new CSSStyleSheet();
  sheet.insertRule('.floats {}');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const [rule] = sheet.cssRules;

  /** A portal with a plain iframe may not report what is in view. An IntersectionObserver is then polled for it. */
  let observed = $state.raw<{ top: number; bottom: number }>();
  const needsPolling = $derived(frame.sized && !frame.view);
  $effect(() => {
    if (!needsPolling) return;
    const observer = new IntersectionObserver(([entry]) => {
      if (entry?.isIntersecting) observed = entry.intersectionRect;
      observer.disconnect();
    });
    const timer = setInterval(() => observer.observe(document.body), pollMs);
    return () => clearInterval(timer);
  });

  $effect.pre(() => {
    const root = document.documentElement;
    const room = frame.view?.room;
    root.toggleAttribute('data-sized', frame.sized);
    root.toggleAttribute('data-no-dock', frame.sized && (room ?? 0) < minHeightForDock);
    if (room !== undefined) root.style.setProperty('--view-height', `${room}px`);
  });

  $effect.pre(() => {
    const view = frame.view ?? observed;
    if (!view || !(rule instanceof CSSStyleRule)) return;
    const bottom = Math.min(frame.height, Math.max(view.bottom, minViewBottom));
    rule.style.setProperty('--view-top', `${Math.max(0, Math.min(view.top, bottom))}px`);
    rule.style.setProperty('--view-bottom', `calc(100vh - ${bottom}px)`);
  });

  /** When a key moves the focus, the browser scrolls to the element, but may leave it under the portal's header. */
  function onkeydown({ key }: KeyboardEvent): void {
    const before = document.activeElement;
    // These keys activate or close something, which then moves the focus on purpose without scrolling.
    if (!frame.view || ['Enter', ' ', 'Escape'].includes(key)) return;
    setTimeout(() => {
      const focused = document.activeElement;
      if (focused && focused !== before && focused !== document.body && isInFlow(focused))
        reveal(focused);
    });
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />
