<script lang="ts">
  import { page } from '$app/state';
  import { idIn } from '$lib/service/operations.ts';
  import FindingView from '../../finding/FindingView.svelte';
  import Pager from '../../finding/Pager.svelte';
  import Trail from '../../Trail.svelte';

  const id = $derived(idIn(page.params.vulId));
</script>

{#key id}
  <Trail><Pager {id} /></Trail>
  <FindingView {id} />
{/key}
