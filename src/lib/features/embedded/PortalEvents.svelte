<!-- Sends events to a connected portal: the location, counts and kinds of failure, but never a finding's text. -->
<script lang="ts">
  import { page } from '$app/state';
  import { currentQuery, currentRoute } from '$lib/app/address/navigation.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import type { Destination } from '$lib/app/frame/protocol.ts';
  import { portalNavigation } from '$lib/app/frame/portal-navigation.svelte.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { asksForCode, type Failure } from '$lib/core/problems/failure.ts';
  import { countByRank } from '$lib/core/model/severity.ts';
  import { isBareId, isPartial } from '$lib/core/model/share.ts';
  import { untrack } from 'svelte';

  const visit: Visit | undefined = $derived(page.data.visit);
  const route = $derived(currentRoute());
  const share = $derived(route?.shareId ?? null);
  const finding = $derived(route?.kind === 'finding' ? route.vulId : null);
  const chain = $derived(route?.kind === 'chain' ? route.vulId : null);
  const place: Destination = $derived({ share, finding, chain });

  const failure: Failure | undefined = $derived.by(() => {
    if (!visit?.opened) return undefined;
    if (!visit.opened.ok) return visit.opened.failure;
    const id = finding ?? chain ?? '';
    if (finding && visit.answers.isChainInstead(id)) return undefined;
    const result = visit.answers.result(finding ? 'finding' : 'chain', id);
    return result?.ok === false ? result.failure : undefined;
  });

  const severity = $derived(currentQuery().get('severity') || null);
  const q = $derived(currentQuery().get('q') || null);

  $effect(() => portalNavigation.noteRouterReady());
  // `place` is sent before `navigate`, so that the portal's handler finds the element's attributes up to date.
  $effect(() =>
    frame.send?.({ type: 'place', ...place, severity, q, serial: portalNavigation.serial }),
  );
  $effect(() => frame.send?.({ type: 'navigate', ...place }));

  $effect(() => {
    const opened = visit?.share;
    if (!opened || !frame.send) return;
    untrack(() => {
      const { rows, chains, total } = opened;
      frame.send?.({
        type: 'ready',
        share: share ?? '',
        total: Math.max(rows.length, Math.floor(total ?? 0)),
        counts: countByRank(rows),
        chains: chains.length,
        partial: isPartial(opened) || rows.some(isBareId),
      });
    });
    return () => frame.send?.({ type: 'closed' });
  });

  function promptReason(isWrongCode: boolean): 'wrong' | 'locked' | 'first' {
    if (isWrongCode) return 'wrong';
    return visit?.code.wasLocked ? 'locked' : 'first';
  }

  $effect(() => {
    if (!failure || !frame.send) return;
    const { kind } = failure;
    const at = untrack(() => place);
    if (!asksForCode(failure)) return frame.send({ type: 'error', ...at, kind });
    const wrong = kind === 'wrong-code';
    const reason = untrack(() => promptReason(wrong));
    frame.send({ type: 'code-required', share: at.share ?? '', wrong, reason });
  });
</script>
