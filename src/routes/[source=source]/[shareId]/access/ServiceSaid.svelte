<script lang="ts">
  import { problems } from '$lib/i18n/en/problems.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { saidOf, type Failure } from '$lib/model/failure.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const { failure }: { failure: Failure } = $props();
  const said = $derived(saidOf(failure));
</script>

{#if said}
  <p class="muted">{visibleText(words(problems).said(said.status, said.code, said.message))}</p>
{/if}
