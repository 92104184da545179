<script lang="ts">
  import { severityName } from '../glance/overview.ts';
  import { terms } from '../i18n/en/terms.ts';
  import type { Severity } from '../model/severity.ts';
  import { words } from './look.svelte.ts';

  const { severity }: { severity: Severity } = $props();
</script>

<span class="severity" data-rank={severity.rank}>{severityName(severity, words(terms))}</span>
