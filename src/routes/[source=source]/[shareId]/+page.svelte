<script lang="ts">
  import OverviewPage from '$lib/features/overview/OverviewPage.svelte';
</script>

<OverviewPage />
