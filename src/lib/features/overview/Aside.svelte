<!-- What stands below the plan: the category table, the chains and the reader's checklist. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import ChecklistCard from '$lib/features/checklist/ChecklistCard.svelte';
  import CategoryTable from './CategoryTable.svelte';
  import ChainList from './ChainList.svelte';

  const { visit } = getShareContext();
</script>

<CategoryTable />
{#if visit.records.chains.length > 0}<ChainList />{/if}
<ChecklistCard />
