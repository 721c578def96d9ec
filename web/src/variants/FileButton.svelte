<!-- A button that asks for a components file. -->
<script lang="ts">
  import Upload from '~icons/lucide/upload';

  const { label, onfile }: { label: string; onfile: (file: File) => void } = $props();

  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    input.value = ''; // or the same file, once mended, could not be chosen again
    if (file) onfile(file);
  }
</script>

<label class="button">
  <Upload />{label}
  <input
    class="spoken-only"
    type="file"
    accept=".toml,.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
    onchange={chosen}
  />
</label>

<style>
  label {
    position: relative;
  }

  label input.spoken-only[type='file'] {
    width: 1px;
    min-height: 0;
    padding: 0;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
