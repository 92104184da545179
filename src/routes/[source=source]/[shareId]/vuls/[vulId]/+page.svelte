<script lang="ts">
  import FindingPage from '$lib/features/finding/FindingPage.svelte';
</script>

<FindingPage />
