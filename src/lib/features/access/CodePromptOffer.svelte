<!-- A reply with no findings may be a locked share's, in a form that the viewer does not recognise. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { codePrompt } from './parts.ts';

  const { visit } = getShareContext();
  const t = $derived(messages(overview));
  let isWanted = $state(false);
</script>

{#if isWanted || visit.records.chains.length === 0}
  <div class="card stack screen-only">
    {#if visit.code !== null}<p role="status">{t.codeUnconfirmed}</p>{/if}
    <OnDemand
      part={codePrompt}
      props={{ within: true, retry: () => visit.restart(), submit: (code) => visit.submit(code) }}
    />
  </div>
{:else if visit.code === null}
  <p><button class="button" onclick={() => (isWanted = true)}>{t.haveCode}</button></p>
{/if}

<style>
  .card {
    max-width: 32rem;
  }
</style>
