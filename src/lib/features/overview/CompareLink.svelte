<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
</script>

<a class="button quiet" href={addressOf('compare')}>{messages(overview).retest}</a>
