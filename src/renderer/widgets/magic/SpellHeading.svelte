<script lang="ts">
  import type { Spell } from '@shared/rules/content/spell';
  import { spellWords } from '@shared/rules/magic/words';
  import { Chip, t } from '@renderer/ui';

  let { spell }: { spell: Spell } = $props();
</script>

<div class="stack tight">
  <div class="row wrap">
    <h3 class="title">{t(spell.name)}</h3>
    <Chip label={spellWords.circle(spell.circle)} />
    {#if spell.illusion}<Chip tone="magic" label={spellWords.illusion} />{/if}
    {#if spell.improvised}<Chip tone="info" label={spellWords.improvised} />{/if}
    {#if spell.houseCost}<Chip label={spellWords.houseCost} />{/if}
  </div>
  <p>
    {t(spell.summary)}
    {#if spell.restriction}<strong class="toned" data-tone="warning">{t(spell.restriction)}</strong>{/if}
  </p>
</div>

<style>
  h3 {
    font-size: var(--title-md);
  }
</style>
