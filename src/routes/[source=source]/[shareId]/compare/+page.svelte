<script lang="ts">
  import RetestPage from '$lib/features/retest/RetestPage.svelte';
</script>

<RetestPage />
