<!--
  Offers the code prompt when the share's response has no list of findings. The service may be asking for a code in a
  form that the viewer does not recognise.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import CodePrompt from './CodePrompt.svelte';

  const { visit } = getShareContext();
  const t = $derived(messages(overview));
  let wantsPrompt = $state(false);
</script>

{#if wantsPrompt || !visit.share?.chains.length}
  <div class="card stack screen-only">
    {#if visit.code.accepted !== null}<p role="status">{t.codeUnconfirmed}</p>{/if}
    <CodePrompt inline retry={() => visit.restart()} submit={(code) => visit.submit(code)} />
  </div>
{:else if visit.code.accepted === null}
  <p><button class="button" onclick={() => (wantsPrompt = true)}>{t.haveCode}</button></p>
{/if}

<style>
  .card {
    max-width: 32rem;
  }
</style>
