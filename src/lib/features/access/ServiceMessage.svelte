<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { problems } from '$lib/core/i18n/en/problems.ts';
  import { serviceMessageOf, type Failure } from '$lib/core/problems/failure.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { failure }: { failure: Failure } = $props();
  const t = $derived(messages(problems));
  const said = $derived(serviceMessageOf(failure));
</script>

{#if said}
  <p class="muted">
    {'page' in failure
      ? t.pageStatus(said.status)
      : visibleText(t.said(said.status, said.code, said.message))}
  </p>
{/if}
