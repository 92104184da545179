<script lang="ts">
  import ErrorPage from '$lib/features/shell/ErrorPage.svelte';
</script>

<ErrorPage />
