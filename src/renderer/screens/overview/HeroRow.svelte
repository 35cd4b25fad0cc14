<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { fighterFrom } from '@shared/document/play/fighters';
  import { fightOf } from '@shared/document/play/view';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Character } from '@shared/document/schema';
  import { spokenLanguages } from '@shared/features/characters/party';
  import type { PartyRoll } from '@shared/features/sessions/party-rolls';
  import { sessionWords } from '@shared/features/sessions/words';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { identityLabel } from '@shared/rules/character/labels';
  import { needsTraining } from '@shared/rules/character/legality';
  import { mostWounds } from '@shared/rules/combat/fighter';
  import { fullPool, pointsOf, poolOf } from '@shared/rules/combat/pools';
  import { wordVerdict, wordWorking } from '@shared/rules/combat/wording';
  import { fatigueNames } from '@shared/rules/combat/words/combat';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { app, peek, run } from '@renderer/state';
  import { Breakdown, Button, Chip, Explained, Face, language, Pips, t, Tooltip } from '@renderer/ui';
  import StatusChip from '@renderer/widgets/sheets/StatusChip.svelte';
  import { overviewWords as words } from './words';

  /** `rolled` is null with no party roll on show, and false for a hero who took no part in it. */
  let {
    hero,
    rolled,
    onreroll,
  }: { hero: Character; rolled: PartyRoll | false | null; onreroll: () => unknown } = $props();

  const { id, name, condition } = $derived(hero);
  const fighter = $derived(fighterFrom(app.campaign, hero, null, null));
  const { sheet } = $derived(fighter);
  const pool = $derived(poolOf(fighter));
  const points = $derived(pointsOf(fighter));
  const who = $derived({ encounter: fightOf(app.campaign, id), fighters: [id] });
  const languages = $derived(spokenLanguages(sheet.knowledges, language()));
</script>

<tr>
  <th scope="row">
    <div class="row">
      <Face picture={hero.picture} emblem={emblemOf(hero)} size={34} />
      <div>
        <button type="button" class="name title" title={name} onclick={() => peek({ kind: 'character', id })}>
          <span class="clamp">{name || t(uiWords.unnamed)}</span>
        </button>
        <div class="muted small">{t(identityLabel(hero, rulebookOf(app.campaign)))}</div>
      </div>
      <div class="row tight wrap grow">
        <StatusChip status={condition.status} />
        {#if condition.shaken}<Chip tone="warning" label={sheetTerms.shaken} />{/if}
        {#if condition.fatigue > 0}<Chip tone="warning" label={fatigueNames[condition.fatigue]!} />{/if}
        {#each hero.magic.marks as mark (mark.id)}
          <Chip
            icon={Eye}
            tone={mark.isolated ? 'neutral' : 'danger'}
            label={mark.isolated ? words.markIsolated : words.marked}
            tip={mark.horror || undefined}
          />
        {/each}
        {#each condition.effects as effect (effect.id)}<Chip tone="magic" label={effect.name} />{/each}
        {#if needsTraining(hero)}<Chip tone="info" label={sessionWords.needsTraining} />{/if}
      </div>
    </div>
  </th>
  <td class="figure">
    <Explained value={sheet.parry} label={sheetTerms.parry} parts={sheet.breakdowns.parry} />
  </td>
  <td class="figure">
    <Explained value={sheet.toughness} label={sheetTerms.toughness} parts={sheet.breakdowns.toughness} />
    {#if sheet.armor > 0}<span class="muted small">({sheet.armor})</span>{/if}
  </td>
  <td>
    <Pips
      kind="wound"
      label={words.of(sheetTerms.wounds, name)}
      value={condition.wounds}
      max={mostWounds(sheet)}
      onchange={(wounds) => run('fighter.edit', { ...who, change: { wounds } })}
    />
  </td>
  <td>
    <Pips
      kind={pool === 'karma' ? 'karma' : 'benny'}
      label={words.of(sheetTerms[pool], name)}
      value={points}
      max={fullPool(fighter)}
      onchange={(wanted) => run('fighter.award', { ...who, points: wanted - points })}
    />
  </td>
  <td>
    {#if rolled}
      {const { rolls, parts, target, successes } = $derived(rolled)}
      <div class="row" data-tone={successes > 0 ? 'success' : 'danger'}>
        <span class="figure toned total">
          <Tooltip term>
            {#snippet tip()}
              <p>{t(wordWorking(rolls, rolled))}</p>
              {#if parts.length > 0}<Breakdown {parts} />{/if}
            {/snippet}
            {rolls[0]!.total}
          </Tooltip>
        </span>
        <span class="toned grow">{t(wordVerdict(rolls, target, false))}</span>
        <Button
          iconOnly
          size="small"
          icon={RotateCw}
          label={words.reroll(name, sheetTerms[pool])}
          disabled={points === 0}
          onclick={onreroll}
        />
      </div>
    {:else if rolled === null}
      <span class="muted">{languages.join(', ')}</span>
    {/if}
  </td>
</tr>

<style>
  th {
    padding-block: 4px;
    font-weight: 400;
  }

  .name {
    display: block;
    font-size: var(--title-sm);
    overflow-wrap: anywhere;

    &:hover {
      color: var(--accent);
    }
  }

  .figure {
    font-size: var(--text-lg);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  .total {
    min-width: 2.5ch;
  }
</style>
