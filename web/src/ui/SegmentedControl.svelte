<!-- One choice among a few, all on show. -->
<script lang="ts" generics="T">
  interface Props {
    legend: string;
    items: { value: T; label: string; spoken?: string }[];
    value: T;
    onchange: (value: T) => void;
  }

  const { legend, items, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="field" role="radiogroup" aria-label={legend}>
  <span>{legend}</span>
  <div>
    {#each items as item (item.value)}
      <label>
        <input
          type="radio"
          {name}
          aria-label={item.spoken}
          checked={item.value === value}
          onchange={() => onchange(item.value)}
        />
        {item.label}
      </label>
    {/each}
  </div>
</div>

<style>
  div div {
    display: flex;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.5rem;
    padding: var(--space-1) var(--space-2);
    border-radius: calc(var(--radius) - 2px);
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: inherit;
    width: 100%;
    height: 100%;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line-strong),
      var(--shadow);
    font-weight: 700;
  }
</style>
