<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Swords from '@lucide/svelte/icons/swords';
  import { faceOf } from '@shared/rules/combat/cards';
  import { mostWounds } from '@shared/rules/combat/fighter';
  import { pointsOf, poolOf } from '@shared/rules/combat/pools';
  import type { OrderLine } from '@shared/rules/combat/view';
  import { sheetTerms } from '@shared/rules/content/words';
  import { Kbd, Pips, PlayingCard, t } from '@renderer/ui';
  import FighterFace from '@renderer/widgets/encounters/fighter/FighterFace.svelte';
  import { allMarks, type Badge } from '@renderer/widgets/encounters/fighter/marks';
  import type { Spotlight } from '@renderer/widgets/encounters/spotlight.svelte';
  import { encounterWords, sideNames, trackerWords as words } from '@renderer/widgets/encounters/words';
  import MagicChips from '@renderer/widgets/magic/MagicChips.svelte';
  import { SIDE_TONES } from '@renderer/widgets/encounters/sides';
  import MemberToken from './MemberToken.svelte';

  let { spot, line, key }: { spot: Spotlight; line: OrderLine; key?: string } = $props();

  const { group, members, state, card } = $derived(line);
  const alone = $derived(members.length === 1 ? members[0] : undefined);
  const name = $derived(alone?.name ?? line.name);
  const targeted = $derived(members.some((one) => spot.targets.includes(one)));
  const waiting = $derived.by((): Badge[] => {
    if (state === 'expected' && group.arrives)
      return [{ label: encounterWords.inRound(group.arrives), tone: 'info' }];
    const plain = state === 'acting' || state === 'due' || state === 'acted' || (state === 'out' && alone);
    return plain ? [] : [{ label: words.states[state], tone: 'info' }];
  });
  const marks = $derived([...waiting, ...(alone ? allMarks(alone) : [])]);

  const adding = (event: MouseEvent): boolean =>
    spot.several || event.shiftKey || event.ctrlKey || event.metaKey;
</script>

<div class={['line', state, { targeted }]} data-tone={SIDE_TONES[group.side]}>
  <button
    type="button"
    class="dealt"
    tabindex="-1"
    title={t(words.cardFor(name))}
    onclick={() => spot.open('card', members)}
  >
    <PlayingCard card={faceOf(card)} height={36} />
  </button>
  <div class="grow">
    <div class="row tight">
      {#if members[0]}<FighterFace fighter={members[0]} size={20} />{/if}
      <button
        type="button"
        class="name truncate"
        aria-pressed={targeted}
        aria-keyshortcuts={key}
        title="{name} · {t(sideNames[group.side])}"
        onclick={(event) => spot.pickIn(line, adding(event))}
      >
        {name}
      </button>
      {#if group.hidden}<EyeOff size={13} role="img" aria-label={t(words.hidden)} />{/if}
      <MagicChips fighters={members} />
      <span class="push"></span>
      {#if key}<Kbd {key} quiet />{/if}
    </div>
    <div class={['state row tight', { wrap: !alone }]}>
      {#if !alone}
        {#each members.toSorted((one, other) => one.member!.number - other.member!.number) as fighter (fighter.id)}
          <MemberToken
            {fighter}
            pressed={spot.targets.includes(fighter)}
            onclick={(event) => spot.pick(fighter, adding(event))}
          />
        {/each}
      {:else if mostWounds(alone.sheet) > 0}
        <span class="pips row tight">
          <Pips
            size="small"
            kind="wound"
            label={sheetTerms.wounds}
            value={alone.condition.wounds}
            max={mostWounds(alone.sheet)}
          />
          {const pool = $derived(poolOf(alone))}
          <Pips
            size="small"
            kind={pool === 'karma' ? 'karma' : 'benny'}
            label={sheetTerms[pool]}
            value={Math.min(1, pointsOf(alone))}
            max={1}
          />{pointsOf(alone)}
        </span>
      {/if}
      <span class="marks truncate">
        {#each marks as { label, tone }, index (index)}<span class="toned" data-tone={tone}>
            {t(label)}
          </span>{/each}
      </span>
      <span class="push row tight">
        {#if state === 'acting'}<Swords size={14} color="var(--accent)" aria-hidden="true" />{/if}
        {#if targeted}<Crosshair size={14} aria-hidden="true" />{/if}
      </span>
    </div>
  </div>
</div>

<style>
  .line {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 3px 7px 4px 9px;
    border: 1px solid transparent;
    border-radius: var(--radius);

    /* The side shows as a bar: solid for the heroes, broken for the others. */
    &::before {
      content: '';
      position: absolute;
      inset: 6px auto 6px 1px;
      border-left: 3px dotted var(--tone);
    }

    &[data-tone='info']::before {
      border-left-style: solid;
    }

    &:hover {
      background: var(--hover);
    }
  }

  .line.targeted {
    border-color: var(--line-strong);
    background: var(--surface);
  }

  .line.acting {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .dealt {
    z-index: 1;
    display: flex;
  }

  .name {
    font-weight: 600;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }

  :is(.acted, .out, .expected) {
    .name {
      color: var(--muted);
      font-weight: 450;
    }

    .dealt {
      filter: brightness(0.72) saturate(0.6);
    }
  }

  .out .name {
    text-decoration: line-through;
  }

  .state {
    min-height: 17px;
    font-size: var(--text-xs);
  }

  .pips {
    flex: none;
    gap: 2px;
    margin: 0 var(--space-1) 0 -2px;
    color: var(--muted);
  }

  .marks {
    font-weight: 600;

    span + span::before {
      content: ' · ';
    }
  }
</style>
