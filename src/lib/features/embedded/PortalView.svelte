<!-- Places whatever floats by the part of the frame that the reader can see, and keeps the focus in that part. -->
<script lang="ts">
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { isInFlow } from '$lib/app/frame/height.ts';
  import { reveal } from '$lib/app/frame/view.ts';

  /** In pixels. A view with less room has no dock, as a window that short has none. */
  const roomForDock = 480;
  /** While less than this much of the frame has come into view, a bar would cover all of it. */
  const leastShown = 160;
  const observeMs = 250;

  // On the root, a value that changes with each scroll would have the whole page styled again.
  const sheet = new CSSStyleSheet();
  sheet.insertRule('.floats {}');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const [rule] = sheet.cssRules;

  /** A portal that speaks to a plain iframe may not say what is in view. The browser can, but only when asked. */
  let observed = $state.raw<{ top: number; bottom: number }>();
  const isUntold = $derived(frame.sized && !frame.view);
  $effect(() => {
    if (!isUntold) return;
    const observer = new IntersectionObserver(([entry]) => {
      if (entry?.isIntersecting) observed = entry.intersectionRect;
      observer.disconnect();
    });
    const timer = setInterval(() => observer.observe(document.body), observeMs);
    return () => clearInterval(timer);
  });

  $effect.pre(() => {
    const root = document.documentElement;
    const room = frame.view?.room;
    root.toggleAttribute('data-sized', frame.sized);
    root.toggleAttribute('data-no-dock', frame.sized && (room ?? 0) < roomForDock);
    if (room !== undefined) root.style.setProperty('--view-height', `${room}px`);
  });

  $effect.pre(() => {
    const view = frame.view ?? observed;
    if (!view || !(rule instanceof CSSStyleRule)) return;
    const bottom = Math.min(frame.height, Math.max(view.bottom, leastShown));
    rule.style.setProperty('--view-top', `${Math.max(0, Math.min(view.top, bottom))}px`);
    rule.style.setProperty('--view-bottom', `calc(100vh - ${bottom}px)`);
  });

  /** The browser scrolls to what a key has moved the focus to, but may leave it under the portal's header. */
  function onkeydown({ key }: KeyboardEvent): void {
    const before = document.activeElement;
    // These keys press or close something, which then hands the focus on without scrolling.
    if (!frame.view || ['Enter', ' ', 'Escape'].includes(key)) return;
    setTimeout(() => {
      const now = document.activeElement;
      if (now && now !== before && now !== document.body && isInFlow(now)) reveal(now);
    });
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />
