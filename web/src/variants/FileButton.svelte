<!-- A button that asks for a components file, and any pictures that it names. -->
<script lang="ts">
  import Upload from '~icons/lucide/upload';

  interface Props {
    label: string;
    onfile: (file: File, pictures: File[]) => void;
  }

  const { label, onfile }: Props = $props();
  const isPicture = (file: File) => /\.(png|jpe?g|webp)$/i.test(file.name);

  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    const file = files.find((each) => !isPicture(each)) ?? files[0];
    input.value = ''; // or the same file, once mended, could not be chosen again
    if (file)
      onfile(
        file,
        files.filter((each) => each !== file && isPicture(each)),
      );
  }
</script>

<label class="button">
  <Upload />{label}
  <input
    class="spoken-only"
    type="file"
    accept=".toml,.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.zip,.png,.jpg,.jpeg,.webp"
    multiple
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
