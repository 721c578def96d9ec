<!-- What the plan's signs mean, above all the two pairs that players confuse. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Badge from '../art/Badge.svelte';
  import DoorSign from '../art/DoorSign.svelte';
  import EffectChip from '../art/EffectChip.svelte';
  import Mark from '../art/Mark.svelte';
  import { ROOM_TYPES, useTileSet } from '../model/tiles';
  import { rewardText, typeName } from '../words/names';

  const tileSet = useTileSet();
  const EFFECTS = [
    { kind: 'connection', points: 2, type: 'food' },
    { kind: 'adjacent', points: -1, type: 'sleeping' },
    { kind: 'castle', points: 1, type: 'outdoor' },
  ] as const;
</script>

<h3>{t('ludwig.key.labels')}</h3>
<dl>
  <dt><Mark type="living" points={4} /></dt>
  <dd>{t('ludwig.key.mark')}</dd>
  {#each EFFECTS as { kind, points, type } (kind)}
    <dt><EffectChip effect={{ kind, points, types: [type] }} /></dt>
    <dd>{t(`ludwig.key.${kind}`)}</dd>
  {/each}
</dl>
<h3>{t('ludwig.key.doors')}</h3>
<dl>
  {#each ['external', 'courtyard', 'joined', 'blocked'] as const as state (state)}
    <dt>
      <svg class="door" viewBox="-.7 -.4 1.4 1" aria-hidden="true">
        <path d="M-.7 .06h1.4" stroke="var(--lw-wall)" stroke-width=".12" />
        <DoorSign {state} />
        {#if state === 'joined'}<g transform="rotate(180)"><DoorSign {state} /></g>{/if}
      </svg>
    </dt>
    <dd>{t(`ludwig.key.${state}`)}</dd>
  {/each}
  <dt>
    <svg class="door" viewBox="0 0 14 10" aria-hidden="true">
      <path d="M0 5h14" stroke="var(--lw-adjacent)" stroke-width="3" stroke-dasharray="2.2 .9" />
    </svg>
  </dt>
  <dd>{t('ludwig.key.wall')}</dd>
  <dt>
    <svg class="door" viewBox="0 0 14 10" stroke="var(--lw-fence)" aria-hidden="true">
      <path d="M0 5h14" /><path d="M.5 5h14" stroke-width="5" stroke-dasharray="1.1 1.9" />
    </svg>
  </dt>
  <dd>{t('ludwig.about.fence')}</dd>
</dl>
<h3>{t('ludwig.key.rewards')}</h3>
<dl>
  {#each ROOM_TYPES as type (type)}
    <dt><Badge {type} size={26} /></dt>
    <dd><b>{typeName(type)}</b> {rewardText(type, tileSet.components)}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 3rem 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    margin: var(--space-2) 0 var(--space-4);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  dt {
    display: grid;
    justify-content: center;
  }

  dd {
    margin: 0;
  }

  .door {
    width: 2.75rem;
  }
</style>
