<!-- A mark's status as a tag. With `count`, it also says how many findings have that status. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { markName } from '$lib/core/i18n/names.ts';
  import type { MarkState } from '$lib/core/marks/tallies.ts';

  const { mark }: { mark: MarkState & { count?: number } } = $props();
</script>

<span class={['tag', { good: mark.status === 'fixed', doubt: mark.stillReported }]}>
  {markName(mark, messages(terms))}
  {mark.count && digits(mark.count)}
</span>
