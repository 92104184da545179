<!-- Quotes the service's own status, error code and message for a failure. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { problems } from '$lib/core/i18n/en/problems.ts';
  import { serviceMessageOf, type Failure } from '$lib/core/problems/failure.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { failure }: { failure: Failure } = $props();
  const t = $derived(messages(problems));
  const response = $derived(serviceMessageOf(failure));
</script>

{#if response}
  <p class="muted">
    {'page' in failure
      ? t.pageStatus(response.status)
      : visibleText(t.said(response.status, response.code, response.message))}
  </p>
{/if}
