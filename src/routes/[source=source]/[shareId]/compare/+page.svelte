<script lang="ts">
  import ComparePage from '$lib/features/retest/ComparePage.svelte';
</script>

<ComparePage />
