<script lang="ts">
  import type { Spell } from '@shared/rules/content/spell';
  import { METHODS, type Method } from '@shared/rules/content/spell-state';
  import { adviseCasting, methodsFor, type WeavingAdvice } from '@shared/rules/magic/advice';
  import { DISTORTION } from '@shared/rules/magic/backlash';
  import type { CastRequest } from '@shared/rules/magic/plan';
  import type { Text } from '@shared/text/text';
  import { percent, t } from '@renderer/ui';
  import type { Caster } from './caster';
  import { castWords, methodNames } from './words';

  interface Props {
    caster: Caster;
    spell: Spell;
    request: CastRequest;
    onmethod: (method: Method) => unknown;
  }

  let { caster, spell, request, onmethod }: Props = $props();

  const id = $props.id();
  const { rules, world, fighter } = $derived(caster);
  const allowed = $derived(methodsFor(world, fighter, spell));
  const rows = $derived(
    METHODS.map((method) => ({
      method,
      advice: adviseCasting(rules, world, fighter, { ...request, method }),
    })),
  );

  function risks(method: Method, { backlash, mark }: WeavingAdvice): Text[] {
    if (method === 'matrix') return [castWords.noRisk];
    if (method === 'grimoire')
      return [(fighter.condition.shaken ? castWords.woundRisk : castWords.backlashRisk)(percent(backlash))];
    return [
      castWords.damageRisk(percent(backlash), DISTORTION[world.region].dice),
      castWords.markRisk(percent(mark)),
    ];
  }
</script>

<table aria-label={t(castWords.chance)}>
  <thead>
    <tr>
      <th scope="col">{t(castWords.chance)}</th>
      {#each rows[0]!.advice.chances.keys() as weavings (weavings)}
        <th scope="col">{t(weavings === 0 ? castWords.now : castWords.after(weavings))}</th>
      {/each}
      <th scope="col">{t(castWords.risk)}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { method, advice } (method)}
      <tr class={{ chosen: method === request.method }}>
        <th scope="row">
          <label class="row">
            <input
              type="radio"
              name={id}
              checked={method === request.method}
              onchange={() => onmethod(method)}
            />
            <span>
              {t(methodNames[method])}
              {#if !allowed.includes(method)}<span class="line muted">{t(castWords.unavailable)}</span>{/if}
            </span>
          </label>
        </th>
        {#each advice.chances as chance, weavings (weavings)}
          <td class="chance">
            {percent(chance)}
            <span class="bar" aria-hidden="true"><span style:width="{chance * 100}%"></span></span>
          </td>
        {/each}
        <td class={method === 'matrix' ? 'muted' : 'toned'} data-tone="danger">
          {#each risks(method, advice) as risk, index (index)}<span class="line">{t(risk)}</span>{/each}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }

  th,
  td {
    padding: 3px var(--space-2);
    vertical-align: middle;
  }

  thead th {
    font-size: var(--text-xs);
    letter-spacing: 0;
    text-transform: none;
    white-space: nowrap;
  }

  tbody th {
    color: var(--text);
    font: 500 var(--text-md) / 1.2 var(--font-text);
    letter-spacing: 0;
    text-transform: none;
    white-space: nowrap;
  }

  tbody tr {
    height: 38px;
  }

  label {
    cursor: pointer;
  }

  .chosen {
    background: color-mix(in srgb, var(--magic) 11%, transparent);
  }

  .chance {
    width: 76px;
    font-weight: 600;
  }

  .line {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
    line-height: 1.3;
  }

  .bar {
    display: block;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);

    span {
      display: block;
      height: 100%;
      background: var(--muted);
    }
  }

  .chosen .bar span {
    background: var(--magic);
  }
</style>
