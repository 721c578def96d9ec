<!-- One game's links, where a new one's variant comes from a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game, Games } from '$/api/schema';
  import type { Options } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import { FileReading } from '$/variants/file-reading.svelte';
  import OptionField from '$/variants/OptionField.svelte';
  import type { Variant } from '$/variants/variant';
  import VariantField from '$/variants/VariantField.svelte';
  import Links from './Links.svelte';

  const { server, game }: { server: Games; game: Game } = $props();
  const { id, options: offered } = untrack(() => game);
  const reading = new FileReading(id);
  const defaults: Options = Object.fromEntries(offered.map((each) => [each.name, each.default]));
  let options = $state({ ...defaults });
  let variant = $state.raw<Variant | null>(null);

  function choose(next: Variant | null) {
    // An archive brings its options, and takes them away again.
    if (variant?.options || next?.options) options = { ...defaults, ...next?.options };
    variant = next;
  }
</script>

<Links
  {server}
  {game}
  name={variant?.name.replace(/\.[a-z]+$/i, '').slice(0, server.limits.name_length) ?? ''}
  setup={reading.pending ? null : { options, components: variant?.components }}
>
  <VariantField {variant} {reading} onchange={choose} />
  <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
    <summary>{t('new.more')}</summary>
    {#each offered as option (option.name)}
      <div><OptionField game={id} {option} bind:value={options[option.name]} /></div>
    {/each}
  </details>
</Links>

<style>
  summary {
    padding: var(--space-1) 0;
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }

  div {
    padding-top: var(--space-3);
  }
</style>
