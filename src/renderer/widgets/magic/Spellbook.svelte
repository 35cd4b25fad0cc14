<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import X from '@lucide/svelte/icons/x';
  import type { Character } from '@shared/document/schema';
  import { magicSteps } from '@shared/features/magic/words';
  import { matricesOf } from '@shared/rules/magic/spellbook';
  import { spellWords } from '@shared/rules/magic/words';
  import { Lazy, run } from '@renderer/state';
  import { Button, t } from '@renderer/ui';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';
  import type { Caster } from './caster';
  import { byCircle } from './spell-options';
  import { bookWords } from './words';

  let { caster, character }: { caster: Caster; character: Character } = $props();

  const { world, fighter } = $derived(caster);
  const matrices = $derived(matricesOf(fighter.sheet, character.magic));
  const known = $derived(character.spells.flatMap((id) => world.spells.get(id) ?? []).sort(byCircle));
  const gone = $derived(character.spells.filter((id) => !world.spells.has(id)));

  let open = $state<'reattune' | 'learn' | { spell: string } | null>(null);

  function onclose(): void {
    open = null;
  }
</script>

{#if matrices.length > 0}
  <div class="row wrap" role="group" aria-label={t(bookWords.matrices)}>
    {#each matrices as id, slot (slot)}
      {const spell = $derived(id === null ? undefined : world.spells.get(id))}
      <button
        type="button"
        class={['matrix', { empty: !spell }]}
        title={t(bookWords.reattune)}
        onclick={() => (open = 'reattune')}
      >
        <span class="eyebrow">{t(bookWords.matrix(slot + 1))}</span>
        <span class="truncate">{t(spell?.name ?? bookWords.empty)}</span>
      </button>
    {/each}
  </div>
{/if}

<ul class="plain grid spells" aria-label={t(bookWords.spellbook)}>
  {#each known as spell (spell.id)}
    <li class="row tight">
      <span class="grow truncate"><RuleTerm id="spells/{spell.id}" /></span>
      {#if spell.illusion}<span class="toned small" data-tone="magic">{t(spellWords.illusion)}</span>{/if}
      <span class="muted small nowrap">{t(spellWords.circle(spell.circle))}</span>
      {#if character.role !== 'template'}
        <Button
          iconOnly
          size="small"
          icon={WandSparkles}
          label={magicSteps.cast(spell.name)}
          onclick={() => (open = { spell: spell.id })}
        />
      {/if}
      <Button
        iconOnly
        size="small"
        icon={X}
        label={magicSteps.forget(spell.name)}
        onclick={() => run('spell.forget', { id: character.id, spell: spell.id })}
      />
    </li>
  {/each}
  {#each gone as spell (spell)}
    <li class="row tight">
      <span class="grow muted">{t(bookWords.goneSpell)}</span>
      <Button
        iconOnly
        size="small"
        icon={X}
        label={magicSteps.forget(bookWords.goneSpell)}
        onclick={() => run('spell.forget', { id: character.id, spell })}
      />
    </li>
  {/each}
  <li>
    <Button
      size="small"
      variant="ghost"
      icon={Plus}
      label={bookWords.learn}
      onclick={() => (open = 'learn')}
    />
  </li>
</ul>

{#if open === 'reattune'}
  <Lazy load={() => import('./ReattuneDialog.svelte')} props={{ caster, onclose }} />
{:else if open === 'learn'}
  <Lazy load={() => import('./LearnDialog.svelte')} props={{ caster, onclose }} />
{:else if open}
  <Lazy load={() => import('./CastDialog.svelte')} props={{ caster, spell: open.spell, onclose }} />
{/if}

<style>
  .spells {
    --column: 21em;
    gap: 0 var(--space-5);
  }

  .matrix {
    display: flex;
    flex-direction: column;
    min-width: 13em;
    max-width: 20em;
    padding: 5px var(--space-3);
    border: 1px solid var(--magic);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--magic) 10%, transparent);
    color: var(--text);
    font: inherit;
    font-weight: 500;
    text-align: left;
    cursor: pointer;

    span {
      max-width: 100%;
    }
  }

  .empty {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--muted);
  }
</style>
