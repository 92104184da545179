<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { causeOf } from '$lib/core/model/failure.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import MaskSwitch from '$lib/features/export/MaskSwitch.svelte';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import PartFailure from '$lib/ui/lazy/PartFailure.svelte';

  const { id, shortId, finding }: { id: string; shortId: string; finding: Finding } = $props();
  const share = getShareContext();
  const { visit } = share;
  const { config } = getSite();
  const t = $derived(messages(findingMessages));
  /** The finding whose ticket was copied last. */
  let copiedId = $state<string>();
  let wasAsked = $state(false);

  const reason = $derived.by(() => {
    const state = visit.loader.stateOf('finding', id);
    if (finding.withheld) return undefined;
    if (state.name === 'failed') return causeOf(state.failure);
    const isHeld = visit.reporter.rowOf(id)?.detailLevel === 'all';
    return state.name === 'loading' && !isHeld ? 'loading' : undefined;
  });

  async function text(): Promise<string | undefined> {
    const lead = { key: id, shortId, finding, reason } as const;
    wasAsked = true;
    const written = await (await parts.tools.load())?.writeTicket(lead, share, config);
    if (written) copiedId = lead.key;
    return written;
  }
</script>

<CopyButton {text} label={t.copyTicket} copiedLabel={reason && t.copiedInPart} />
{#if copiedId === id}<MaskSwitch />{/if}
{#if wasAsked && parts.tools.failed}<PartFailure />{/if}
