<script lang="ts">
  let {
    label,
    maxlength,
    value = $bindable(),
  }: { label: string; maxlength?: number; value: string } = $props();
</script>

<label class="field">
  <span>{label}</span>
  <textarea rows="3" dir="auto" {maxlength} bind:value></textarea>
</label>

<style>
  span {
    overflow-wrap: anywhere;
  }

  textarea {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>
