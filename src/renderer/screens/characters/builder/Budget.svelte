<script lang="ts">
  import type { Points } from '@shared/rules/character/account';
  import { withMinus } from '@shared/text/text';
  import { t, type Words } from '@renderer/ui';
  import { builderWords as words } from '../words';

  let { points, more = [] }: { points: Points; more?: [Words, number][] } = $props();

  const lines = $derived<[Words, number][]>([
    ...more,
    ...(['skills', 'notAttributes', 'any'] as const)
      .filter((pool) => pool === 'any' || points[pool] !== 0)
      .map((pool): [Words, number] => [words.pools[pool], points[pool]]),
  ]);
</script>

<dl aria-label={t(words.left)}>
  {#each lines as [label, left] (label)}
    <dt class="small">{t(label)}</dt>
    <dd class="title toned" data-tone={left < 0 ? 'danger' : left > 0 ? 'accent' : 'neutral'}>
      {withMinus(left)}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 0 var(--space-2);
  }

  dd {
    font-size: var(--title-sm);
    text-align: right;
  }
</style>
