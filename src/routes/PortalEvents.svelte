<!-- Tells a connected portal what the reader sees: ids, counts and kinds of failure only. -->
<script lang="ts">
  import { page } from '$app/state';
  import { frame } from '$lib/frame/frame.svelte.ts';
  import { routerStarted } from '$lib/frame/portal.ts';
  import type { Place } from '$lib/frame/protocol.ts';
  import { asksForCode, type Failure } from '$lib/model/failure.ts';
  import { countByRank } from '$lib/model/severity.ts';
  import { isPartial } from '$lib/model/share.ts';
  import type { Visit } from '$lib/reader/visit.svelte.ts';
  import { idIn } from '$lib/service/operations.ts';
  import { untrack } from 'svelte';

  routerStarted();

  const visit: Visit | undefined = $derived(page.data.visit);
  const share = $derived(page.params.shareId ?? null);
  const openIn = (folder: string): string | null =>
    page.route.id?.includes(folder) ? idIn(page.params.vulId) : null;
  const finding = $derived(openIn('/vuls/'));
  const chain = $derived(openIn('/exploit-chains/'));
  const place: Place = $derived({ share, finding, chain });

  const failure: Failure | undefined = $derived.by(() => {
    if (!visit?.opened) return undefined;
    if (!visit.opened.ok) return visit.opened.failure;
    const id = finding ?? chain ?? '';
    if (finding && visit.records.isChainInstead(id)) return undefined;
    const result = visit.records.result(finding ? 'finding' : 'chain', id);
    return result?.ok === false ? result.failure : undefined;
  });

  $effect(() => frame.tell?.({ type: 'navigate', ...place }));

  $effect(() => {
    const opened = visit?.share;
    if (!opened || !frame.tell) return;
    untrack(() => {
      const { rows, chains, total } = opened;
      frame.tell?.({
        type: 'ready',
        share: share ?? '',
        total: Math.max(rows.length, Math.floor(total ?? 0)),
        counts: countByRank(rows),
        chains: chains.length,
        partial: isPartial(opened) || rows.some((row) => row.holds === 'id'),
      });
    });
  });

  $effect(() => {
    if (!failure || !frame.tell) return;
    const { kind } = failure;
    const at = untrack(() => place);
    if (!asksForCode(failure)) frame.tell({ type: 'error', ...at, kind });
    else frame.tell({ type: 'code-required', share: at.share ?? '', wrong: kind === 'wrong-code' });
  });
</script>
