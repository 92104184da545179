<!-- The button that opens the reply's editor, and another that copies the reply without showing it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { checklist } from '$lib/core/i18n/en/checklist.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';

  interface Props {
    /** The key of the finding whose page this is. */
    about?: string;
    /** The finding has a status and a note, so there is a reply worth copying at once. */
    isReady?: boolean;
  }
  const { about, isReady = false }: Props = $props();
  const share = getShareContext();
  const { config } = getSite();
  const t = $derived(messages(checklist));
  let isOpen = $state(false);

  async function write(): Promise<string | undefined> {
    const tools = await chunks.tools.load();
    // Opening the editor shows that its chunk failed to load, with a button to retry.
    if (!tools) isOpen = true;
    return tools?.writeReply(share, config, about);
  }
</script>

<!-- An edited reply is copied only from the editor, where the reader can see it. -->
{#if isReady && !isOpen && !share.checklist.drafts.has(about)}
  <CopyButton text={write} label={t.copyReply} quiet />
{/if}
<button class="button quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  {t.reply}
</button>
{#if isOpen}
  <div>
    <OnDemand chunk={chunks.tools} loading="section">
      {#snippet children({ ReplyEditor })}<ReplyEditor {about} />{/snippet}
    </OnDemand>
  </div>
{/if}

<style>
  /* The editor takes a line of its own, below the parent's row of buttons. */
  div {
    order: 1;
    width: 100%;
    padding: 0 0.5rem 0.4rem;
  }
</style>
