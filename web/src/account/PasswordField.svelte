<script lang="ts">
  let {
    label,
    value = $bindable(),
    isNew = false,
  }: { label: string; value: string; isNew?: boolean } = $props();
</script>

<label class="field">
  <span>{label}</span>
  <input
    type="password"
    required
    autocomplete={isNew ? 'new-password' : 'current-password'}
    bind:value
  />
</label>
