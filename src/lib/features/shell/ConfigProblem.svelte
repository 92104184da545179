<!-- Shown in place of every page when config.json is invalid or can't be fetched. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { problems } from '$lib/core/i18n/en/problems.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';

  const { configFault } = getSite();
  const invalid = configFault?.kind === 'invalid' ? configFault : null;
  const t = $derived(messages(problems));
</script>

<div class="card narrow stack">
  <PageTitle title={t.config.title} />
  <p>{invalid ? t.config.broken : t.config.unreachable}</p>
  {#each invalid?.problems ?? [] as problem, index (index)}
    <p class="notice bad" lang="en">{problem}</p>
  {/each}
  <p>
    <button class="button primary" onclick={() => location.reload()}>
      {messages(shell).reload}
    </button>
  </p>
</div>
