<script lang="ts">
  import HomePage from '$lib/features/home/HomePage.svelte';
</script>

<HomePage />
