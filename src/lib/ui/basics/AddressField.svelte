<!-- A labelled field for an address or a path, which the browser must not correct. -->
<script lang="ts">
  interface Props {
    label: string;
    placeholder?: string;
    value: string;
  }
  let { label, placeholder, value = $bindable() }: Props = $props();
</script>

<label class="stack">
  {label}
  <input
    class="field"
    inputmode="url"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    maxlength="2000"
    {placeholder}
    bind:value
  />
</label>

<style>
  label {
    gap: 0.15rem;
    font-size: var(--small);
    font-weight: 550;
  }
  input {
    font-size: 1rem;
    font-weight: 400;
  }
</style>
