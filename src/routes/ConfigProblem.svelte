<script lang="ts">
  import { problems } from '$lib/i18n/en/problems.ts';
  import { shell } from '$lib/i18n/en/shell.ts';
  import { site } from '$lib/start/site.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';

  const t = $derived(words(problems));
</script>

<div class="card narrow stack">
  <PageTitle title={t.config.title} />
  <p>{site.problems ? t.config.broken : t.config.unreachable}</p>
  {#each site.problems ?? [] as problem, index (index)}
    <p class="notice bad" lang="en">{problem}</p>
  {/each}
  <p>
    <button class="button primary" onclick={() => location.reload()}>{words(shell).reload}</button>
  </p>
</div>
