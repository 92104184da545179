<!-- The status that the service gives a finding. MarkTag shows the status that the reader gives it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { statusName } from '$lib/core/i18n/names.ts';
  import type { ServiceStatus } from '$lib/core/model/service-status.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  const { status }: { status: ServiceStatus } = $props();
  const t = $derived(messages(terms));
</script>

<span class="tag">{t.serviceStatus}{t.colon}{visibleText(statusName(status, t))}</span>
