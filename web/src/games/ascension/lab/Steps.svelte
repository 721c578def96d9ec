<!-- A card's steps, each as three menus. -->
<script lang="ts">
  import Up from '~icons/lucide/arrow-up';
  import Plus from '~icons/lucide/plus';
  import Close from '~icons/lucide/x';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import type { Vocabulary, WrittenStep } from '../schema';

  interface Props {
    vocabulary: Vocabulary;
    when?: string;
    steps: WrittenStep[];
    /** The number of the step that is at fault. */
    wrong?: number | null;
    onchange: (steps: WrittenStep[]) => void;
  }

  const { vocabulary, when, steps, wrong, onchange }: Props = $props();
  const { verbs, targets, limits } = $derived(vocabulary);
  const { language } = $derived(settings);
  let explained = $state<number>();

  const verbOf = (word: string) => verbs.find((each) => each.word === word)!;
  const targetOf = (word: string) => targets.find((each) => each.word === word)!;

  const offered = ({ verb, target }: WrittenStep) =>
    verbOf(verb)
      .targets.map(targetOf)
      .filter(({ word, whens }) => word === target || whens.some((each) => each === when));

  function change(index: number, changes: Partial<WrittenStep>) {
    explained = index;
    onchange(steps.with(index, { ...steps[index], ...changes }));
  }

  /** A target that was chosen stays if it can, and one that was only the default gives way. */
  function setVerb(index: number, verb: WrittenStep['verb']) {
    const [old, allowed] = [steps[index], verbOf(verb).targets];
    const stays = old.target !== verbOf(old.verb).targets[0] && allowed.includes(old.target);
    change(index, { verb, target: stays ? old.target : allowed[0] });
  }

  function add() {
    const { word, targets } = verbs.find(
      (each) => each.targets.length > 1 && each.targets[0] === 'me',
    )!;
    explained = steps.length;
    onchange([...steps, { verb: word, count: 1, target: targets[0] }]);
  }

  const raise = (index: number) =>
    onchange(steps.toSpliced(index - 1, 2, steps[index], steps[index - 1]));
</script>

<ol>
  {#each steps as step, index (index)}
    {const number = $derived(index + 1)}
    <li class={{ wrong: wrong === number }}>
      <div role="group" aria-label={t('ascension.lab.step', { number })}>
        <span class="number" aria-hidden="true">{number}</span>
        <select
          aria-label={t('ascension.lab.verb')}
          bind:value={() => step.verb, (verb) => setVerb(index, verb)}
        >
          {#each verbs as { word, label } (word)}<option value={word}>
              {label[language]}
            </option>{/each}
        </select>
        <select
          aria-label={t('ascension.lab.count')}
          bind:value={() => step.count, (count) => change(index, { count })}
        >
          {#each { length: limits.count }, less (less)}<option value={less + 1}>
              {less + 1}
            </option>{/each}
        </select>
        <select
          aria-label={t('ascension.lab.target')}
          bind:value={() => step.target, (target) => change(index, { target })}
        >
          {#each offered(step) as { word, label } (word)}
            <option value={word}>{label[language]}</option>
          {/each}
        </select>
        <p class="soft">
          {verbOf(step.verb).help[language]}
          {#if index === (explained ?? 0)}{targetOf(step.target).help[language]}{/if}
        </p>
        {#if steps.length > 1}
          <span class="tools">
            {#if index}
              <button
                class="button quiet icon"
                aria-label={t('ascension.lab.raise')}
                onclick={() => raise(index)}
              >
                <Up />
              </button>
            {/if}
            <button
              class="button quiet icon"
              aria-label={t('ascension.lab.drop')}
              onclick={() => onchange(steps.toSpliced(index, 1))}
            >
              <Close />
            </button>
          </span>
        {/if}
      </div>
    </li>
  {/each}
</ol>
{#if steps.length < limits.steps}
  <button class="button add" onclick={add}><Plus />{t('ascension.lab.add_step')}</button>
{/if}

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .wrong {
    border-color: var(--bad);
    outline: 1px solid var(--bad);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-2);
  }

  .number {
    width: 1rem;
    color: var(--ink-soft);
    font: 1.125rem var(--font-display);
  }

  select {
    flex: 1 1 0;
    width: 0;
    min-width: calc(50% - 3.25rem);
  }

  select:nth-of-type(2) {
    flex: none;
    width: 3.75rem;
    min-width: 0;
  }

  p {
    flex: 1 1 8rem;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .tools {
    display: flex;
  }

  .add {
    justify-self: start;
  }

  @media (width < 26rem) {
    .number {
      display: none;
    }

    select {
      min-width: calc(50% - 2.5rem);
      padding-left: var(--space-2);
    }
  }
</style>
