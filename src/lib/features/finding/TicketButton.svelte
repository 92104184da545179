<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { ticket } from '$lib/core/i18n/en/ticket.ts';
  import { causeOf } from '$lib/core/model/failure.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import PartFailure from '$lib/ui/lazy/PartFailure.svelte';
  import { ticketWriter } from './parts.ts';

  const { id, shortId, finding }: { id: string; shortId: string; finding: Finding } = $props();
  const share = getShareContext();
  const { visit } = share;
  const { config } = getSite();
  const t = $derived(messages(findingMessages));
  /** The finding whose last ticket had something masked. */
  let maskedId = $state<string>();

  const reason = $derived.by(() => {
    const state = loaderOf(visit).stateOf('finding', id);
    if (finding.withheld) return undefined;
    if (state.name === 'failed') return causeOf(state.failure);
    const isHeld = visit.records.rowOf(id)?.detailLevel === 'all';
    return state.name === 'loading' && !isHeld ? 'loading' : undefined;
  });

  async function text(masked: boolean): Promise<string | undefined> {
    const lead = { key: id, shortId, finding, reason } as const;
    const written = await (await ticketWriter.load())?.writeTicket(lead, masked, share, config);
    if (written?.isMasked) maskedId = lead.key;
    return written?.text;
  }
</script>

<CopyButton text={() => text(true)} label={t.copyTicket} copiedLabel={reason && t.copiedInPart} />
{#if maskedId === id}
  <CopyButton quiet text={() => text(false)} label={messages(ticket).copyUnmasked} />
  <p class="muted" role="status">{messages(ticket).masked}</p>
{/if}
{#if ticketWriter.failed}<PartFailure />{/if}

<style>
  p {
    width: 100%;
  }
</style>
