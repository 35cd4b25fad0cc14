<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Star from '@lucide/svelte/icons/star';
  import type { Snippet } from 'svelte';
  import { parryAgainst } from '@shared/rules/combat/attack-terms';
  import type { Fighter } from '@shared/rules/combat/context';
  import { paceOf } from '@shared/rules/combat/fighter';
  import { fullPool, pointsOf, poolOf } from '@shared/rules/combat/pools';
  import { wordEnding } from '@shared/rules/combat/wording';
  import { attitudeNames, injuryNames, partLabels } from '@shared/rules/combat/words/combat';
  import { endingWords } from '@shared/rules/combat/words/rolls';
  import { wordModifiers } from '@shared/rules/content/describe';
  import { sheetTerms } from '@shared/rules/content/words';
  import { isRunning } from '@shared/rules/magic/running';
  import { joined } from '@shared/text/text';
  import { run } from '@renderer/state';
  import { Chip, Explained, t, ToggleChip, type Icon, type BreakdownLine } from '@renderer/ui';
  import MagicStatus from '@renderer/widgets/magic/MagicStatus.svelte';
  import type { Spotlight } from '../spotlight.svelte';
  import { actionWords } from '../words';
  import { editFighters } from './actions';
  import FighterFace from './FighterFace.svelte';
  import Gauge from './Gauge.svelte';
  import { standingMarks } from './marks';

  interface Props {
    spot: Spotlight;
    /** The first is shown; edits go to them all. */
    fighters: Fighter[];
    /** Tells the one who acts from the target. */
    icon: Icon;
    children?: Snippet;
  }

  let { spot, fighters, icon: Glyph, children }: Props = $props();

  const fighter = $derived(fighters[0]!);
  const { sheet, condition } = $derived(fighter);
  const one = $derived({ encounter: spot.encounter, fighter: fighter.id });
  const pool = $derived(poolOf(fighter));
  const parry = $derived(parryAgainst(fighter, [], true));
  const pace = $derived(paceOf(fighter));
  const slowed = $derived<BreakdownLine[]>(
    pace < sheet.pace ? [{ label: sheetTerms.wounds, value: pace - sheet.pace }] : [],
  );
  const edit = (change: Parameters<typeof editFighters>[2]): unknown => editFighters(spot, fighters, change);
</script>

<div class="fighter stack">
  <div class="row tight">
    <Glyph size={17} color="var(--accent)" aria-hidden="true" />
    <FighterFace {fighter} size={26} />
    <h2 class="truncate">
      <button
        type="button"
        class="truncate"
        title="{fighter.name} · {t(actionWords.sheet)}"
        onclick={() => spot.open('sheet', [fighter])}
      >
        {fighter.name}
      </button>
    </h2>
    {#if fighters.length > 1}<Chip
        label="+{fighters.length - 1}"
        tip={fighters.map(({ name }) => name).join(', ')}
      />{/if}
    {#if sheet.wildCard}<Star
        size={13}
        color="var(--accent)"
        role="img"
        aria-label={t(sheetTerms.wildCard)}
      />{/if}
    <span class="push"></span>
    {@render children?.()}
  </div>

  <dl class="figures">
    <div>
      <dt>{t(sheetTerms.parry)}</dt>
      <dd>
        <Explained value={parry.total} parts={() => [...sheet.breakdowns.parry, ...parry.parts.slice(1)]} />
      </dd>
    </div>
    <div>
      <dt>{t(sheetTerms.toughness)}</dt>
      <dd>
        <Explained
          value={sheet.armor ? `${sheet.toughness} (${sheet.armor})` : sheet.toughness}
          parts={sheet.breakdowns.toughness}
        />
      </dd>
    </div>
    <div>
      <dt>{t(sheetTerms.pace)}</dt>
      <dd><Explained value={pace} parts={() => [...sheet.breakdowns.pace, ...slowed]} /></dd>
    </div>
    <div class="push">
      <dt>{t(sheetTerms.wounds)}</dt>
      <dd>
        <Gauge of="wounds" {fighter} onchange={edit} />
      </dd>
    </div>
    <div>
      <dt>{t(sheetTerms.fatigue)}</dt>
      <dd>
        <Gauge of="fatigue" {fighter} onchange={edit} />
      </dd>
    </div>
  </dl>

  <div class="row tight wrap">
    <ToggleChip
      tone="warning"
      label={sheetTerms.shaken}
      pressed={condition.shaken}
      onchange={(shaken) => edit({ shaken })}
    />
    <ToggleChip
      tone="warning"
      label={partLabels.prone}
      pressed={condition.prone}
      onchange={(prone) => edit({ prone })}
    />
    {#if fighter.hero || condition.ownDice}
      <ToggleChip
        icon={Dices}
        label={actionWords.realDice}
        tip={actionWords.ownDice}
        pressed={condition.ownDice}
        onchange={(ownDice) => edit({ ownDice })}
      />
    {/if}
    {#each standingMarks(fighter) as { label, tone, off } (label.en)}
      <Chip {label} {tone} onremove={off && (() => edit(off))} />
    {/each}
    {#if condition.attitude}<Chip
        tone="info"
        label={attitudeNames[condition.attitude]}
        onremove={() => edit({ attitude: null })}
      />{/if}
    {#each condition.injuries as { id, kind } (id)}
      <Chip
        tone="danger"
        label={injuryNames[kind]}
        onremove={() => run('fighter.cure', { ...one, injury: id })}
      />
    {/each}
    {#each condition.effects.filter((effect) => !isRunning(effect)) as { id, name, modifiers, ends, note, by } (id)}
      {const source = $derived(by && by !== fighter.id ? spot.rules.find(by) : undefined)}
      <Chip
        tone="magic"
        label={'left' in ends && ends.left > 1 ? joined([name, String(ends.left)], ' · ') : name}
        tip={joined(
          [
            ...(modifiers.length > 0 ? [wordModifiers(modifiers)] : []),
            ...(note ? [note] : []),
            wordEnding(spot.rules, ends),
            ...(source ? [endingWords.by(source.name)] : []),
          ],
          ' · ',
        )}
        onremove={() => run('effect.end', { ...one, effect: id })}
      />
    {/each}
    {#if fullPool(fighter) + pointsOf(fighter) > 0}
      <span class="row tight push">
        <span class="muted small">{t(sheetTerms[pool])}</span>
        <Gauge of="pool" {fighter} onchange={edit} />
      </span>
    {/if}
  </div>
  <MagicStatus {...one} rules={spot.rules} />
</div>

<style>
  .fighter {
    --gap: 5px;

    :global(svg) {
      flex: none;
    }
  }

  h2 button {
    display: block;
    max-width: 100%;
    outline-offset: -2px;

    &:hover {
      color: var(--accent);
    }
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  dd {
    display: flex;
    align-items: center;
    min-height: 22px;
    font-size: var(--title-sm);
    font-weight: 600;
  }
</style>
