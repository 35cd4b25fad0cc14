<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { kindNames } from '@shared/document/words';
  import { linkedWorldOf } from '@shared/features/world/linked';
  import { compileSheet } from '@shared/rules/character/compile';
  import { identityLabel } from '@shared/rules/character/labels';
  import { personaNames } from '@shared/rules/character/words';
  import { uiWords } from '@shared/text/common';
  import { drawBand } from '@shared/tools/generate/npc/band';
  import { equipped } from '@shared/tools/generate/npc/belongings';
  import { LINE_LOCKS, type Lock } from '@shared/tools/generate/npc/locks';
  import { app, go, run } from '@renderer/state';
  import { Button, language, LockButton, makeAndName, t, toast, ToggleChip, type Words } from '@renderer/ui';
  import { generatorWords as words } from '@renderer/widgets/characters/words';
  import { MarkdownView } from '@renderer/widgets/journal';
  import SheetCard from '@renderer/widgets/sheets/SheetCard.svelte';
  import { sheetWords } from '@renderer/widgets/sheets/words';
  import Controls from './Controls.svelte';
  import { drawsFor } from './draws.svelte';

  const draws = drawsFor(app.campaign);
  let place = $state(0);

  const rulebook = $derived(rulebookOf(app.campaign));
  // The campaign is read again at each new seed, so that nobody on screen changes while the GM looks at them.
  const seed = $derived(draws.recipe.seed);
  const world = $derived.by(() => {
    void seed;
    return untrack(() => linkedWorldOf(app.campaign));
  });
  const drawn = $derived(drawBand(draws.recipe, draws.choices, draws.size, rulebook, world));
  const band = $derived(equipped(drawn, rulebook, language()));
  const leader = $derived(band[0]!.character);
  const { character: npc, mount, treasure } = $derived(band[place] ?? band[0]!);
  const sheet = $derived(compileSheet(npc, rulebook));
  const circle = $derived(compileSheet(leader, rulebook).circle);

  async function keep(stay: boolean): Promise<void> {
    const tags = band.length > 1 ? [t(words.bandOf(leader.name))] : [];
    const people = band.map((member) => ({ ...member, character: { ...member.character, tags } }));
    const [first] = drawn;
    async function add(): Promise<string | undefined> {
      const ids = await run('people.add', { people });
      if (!ids) return undefined;
      draws.lock('name', false);
      draws.reroll(first!);
      return ids[0];
    }
    if (!stay) await makeAndName(add, (id) => go({ screen: 'characters', id }));
    else if (await add())
      toast(words.kept(people.map(({ character }) => character.name).join(', ')), { tone: 'success' });
  }
</script>

{#snippet lock(part: Lock, label: Words)}
  <span class={{ hidden: npc !== leader }}>
    <LockButton {label} locked={draws.locks.includes(part)} onchange={(locked) => draws.lock(part, locked)} />
  </span>
{/snippet}

{#snippet fact(label: Words, said: string)}
  <span></span>
  <span class="eyebrow">{t(label)}</span>
  <p class="fact">{said}</p>
{/snippet}

<div class="page">
  <div class="row wrap">
    <h2 class="grow">{t(words.title)}</h2>
    <Button icon={Dices} label={words.reroll} key="r" onclick={() => draws.reroll(drawn[0]!)} />
    <Button variant="ghost" label={words.keepAndGo} key="shift+k" onclick={() => keep(true)} />
    <Button
      variant="primary"
      icon={Check}
      label={words.keep(band.length)}
      key="k"
      onclick={() => keep(false)}
    />
  </div>
  <Controls {draws} drawn={drawn[0]!} {circle} {rulebook} />
  {#if band.length > 1}
    <div class="row tight wrap" role="group" aria-label={t(words.members)}>
      {#each band as { character: member }, index (index)}
        <ToggleChip
          label={member.name}
          tip={identityLabel(member, rulebook)}
          pressed={member === npc}
          onchange={() => (place = index)}
        />
      {/each}
    </div>
  {/if}
  <article class="stack" aria-label={npc.name}>
    <div class="row">
      {@render lock('name', uiWords.name)}
      <input
        class="name title"
        aria-label={t(uiWords.name)}
        maxlength="200"
        value={npc.name}
        readonly={npc !== leader}
        oninput={({ currentTarget }) => draws.rename(currentTarget.value)}
      />
      <span class="muted">{t(identityLabel(npc, rulebook))}</span>
    </div>
    <div class="lines">
      {#each LINE_LOCKS as line (line)}
        {@render lock(line, personaNames[line])}
        <span class="eyebrow">{t(personaNames[line])}</span>
        <MarkdownView source={t(npc.persona[line])} />
      {/each}
      {@render fact(personaNames.tactics, t(npc.persona.tactics))}
      {#if mount}{@render fact(sheetWords.bonds.mount, `${mount.name}. ${t(mount.persona.manner)}`)}{/if}
      {#if treasure}{@render fact(kindNames.treasure, treasure.name)}{/if}
    </div>
    <div class="row top">
      {@render lock('build', words.build)}
      <div class="grow"><SheetCard {sheet} profile={npc} /></div>
    </div>
  </article>
  {#if draws.earlier.length > 0}
    <div class="row tight wrap" role="group" aria-label={t(words.earlier)}>
      <span class="eyebrow">{t(words.earlier)}</span>
      {#each draws.earlier as draw (draw)}
        <Button
          size="small"
          variant="ghost"
          label={draw.name || uiWords.unnamed}
          onclick={() => draws.recall(draw, leader)}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  .name {
    min-width: 8ch;
    padding: 0 var(--space-1);
    border-color: transparent;
    background: none;
    font-size: var(--title-lg);
    field-sizing: content;
  }

  .lines {
    display: grid;
    grid-template-columns: auto 7.4em 1fr;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .lines :global(.markdown) {
    max-width: none;
    font: inherit;
  }

  .fact {
    padding-block: 3px;
  }

  .hidden {
    visibility: hidden;
  }
</style>
