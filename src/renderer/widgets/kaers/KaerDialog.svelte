<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Dices from '@lucide/svelte/icons/dices';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import { partyCircle, partySize } from '@shared/features/characters/party';
  import { worldOf } from '@shared/features/world/holdings';
  import { kaerAddition } from '@shared/features/world/kaer-keeping';
  import { rankOfCircle } from '@shared/rules/content/traits';
  import { BUILDERS, KAER_SIZE, PARTY_SIZE, type Builders } from '@shared/rules/map/kaer-room';
  import { drawKaer, rerollRoom, type Kaer } from '@shared/tools/generate/kaer';
  import { kaerWords } from '@shared/tools/generate/kaer/words';
  import { roomName, roomParagraphs, storyParagraphs } from '@shared/tools/generate/kaer/writing';
  import { Seen } from '@shared/tools/generate/kit/seen';
  import { variantNames } from '@shared/tools/generate/tables/words';
  import { app, freshSeed, go, run } from '@renderer/state';
  import type { KaerRequest } from '@renderer/state/drawing.svelte';
  import { Button, Dialog, language, NumberField, Select, t } from '@renderer/ui';
  import { gettingWords } from '@renderer/widgets/maps/getting-words';
  import KaerPlan from './KaerPlan.svelte';
  import { kaerDialogWords as words } from './words';

  let { request, onclose }: { request: KaerRequest; onclose: () => unknown } = $props();

  interface Draft {
    recipe: { seed: number; rooms: number; rank: number; heroes: number; builders: Builders | undefined };
    kaer: Kaer;
  }

  const { holder = null, rooms = KAER_SIZE.usual } = untrack(() => request);
  const rulebook = rulebookOf(app.campaign);
  const world = worldOf(app.campaign);
  const drawn = (recipe: Draft['recipe']): Draft => ({
    recipe,
    kaer: drawKaer({ ...recipe, seen: new Seen(world) }, rulebook),
  });

  const partyRank = rankOfCircle(partyCircle(app.campaign) ?? 1);
  const heroes = Math.min(PARTY_SIZE.most, partySize(app.campaign) || PARTY_SIZE.usual);
  let drafts = $state.raw([
    drawn({ seed: freshSeed(), rooms, rank: partyRank, heroes, builders: undefined }),
  ]);
  /** A room's number, or 0 for the story. */
  let chosen = $state(0);
  let keeping = false;

  const { recipe, kaer } = $derived(drafts.at(-1)!);
  const room = $derived(kaer.rooms[chosen - 1]);
  const paragraphs = $derived(room ? roomParagraphs(kaer, room) : storyParagraphs(kaer, String));

  function redraw(change: Partial<Draft['recipe']>): void {
    drafts = [...drafts, drawn({ ...recipe, ...change })];
    if (!('rank' in change || 'heroes' in change)) chosen = 0;
  }

  function reroll(): void {
    drafts = [...drafts, { recipe, kaer: rerollRoom(kaer, chosen, freshSeed(), rulebook) }];
  }

  function turn(step: number): void {
    const pages = kaer.rooms.length + 1;
    chosen = ((room ? chosen : 0) + step + pages) % pages;
  }

  async function keep(): Promise<void> {
    if (keeping) return;
    keeping = true;
    const id = await run('kaer.add', { ...kaerAddition(kaer, language()), holder });
    keeping = false;
    if (!id) return;
    onclose();
    if (!holder) go({ screen: 'journal', id });
  }
</script>

<Dialog title={words.title} width={1220} {onclose}>
  <div class="panes">
    <div class="plan">
      <KaerPlan {kaer} {chosen} onchoose={(number) => (chosen = number === chosen ? 0 : number)} />
    </div>
    <div class="text stack tight">
      <div class="row tight">
        <h3 class="grow">{t(room ? roomName(room) : kaer.name)}</h3>
        {#if room}<Button
            iconOnly
            icon={Dices}
            key="shift+r"
            label={gettingWords.rerollRoom}
            onclick={reroll}
          />{/if}
        <Button
          data-stepper
          iconOnly
          icon={ChevronLeft}
          key="arrowleft"
          label={words.previous}
          onclick={() => turn(-1)}
        />
        <Button
          data-stepper
          iconOnly
          icon={ChevronRight}
          key="arrowright"
          label={words.next}
          onclick={() => turn(1)}
        />
      </div>
      {#key room}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="stack scroll grow" tabindex="0">
          {#each paragraphs as { label, text, secret }, index (index)}
            <p class={{ secret }}>
              {#if label}<span class="eyebrow">{t(label)}</span>{/if}
              {t(text)}
            </p>
          {/each}
        </div>
      {/key}
    </div>
  </div>
  {#snippet footer()}
    <div class="row bottom grow">
      <NumberField
        label={kaerWords.rooms}
        min={KAER_SIZE.least}
        max={KAER_SIZE.most}
        value={recipe.rooms}
        onchange={(count) => redraw({ rooms: count })}
      />
      <NumberField
        label={words.heroes}
        min={PARTY_SIZE.least}
        max={PARTY_SIZE.most}
        value={recipe.heroes}
        onchange={(count) => redraw({ heroes: count })}
      />
      <NumberField
        label={words.rank}
        min={1}
        max={5}
        value={recipe.rank}
        onchange={(rank) => redraw({ rank })}
      />
      <Select
        label={words.builders}
        value={recipe.builders}
        options={[
          { value: undefined, label: words.any },
          ...BUILDERS.map((value) => ({ value, label: variantNames.name[value]! })),
        ]}
        onchange={(builders) => redraw({ builders })}
      />
      <span class="grow"></span>
      <Button
        iconOnly
        icon={Undo}
        key="p"
        label={words.former}
        disabled={drafts.length < 2}
        onclick={() => (drafts = drafts.slice(0, -1))}
      />
      <Button icon={Dices} key="r" label={words.reroll} onclick={() => redraw({ seed: freshSeed() })} />
      <Button variant="primary" icon={Check} key="k" autofocus label={words.keep} onclick={keep} />
    </div>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 29em;
    gap: var(--space-4);
    height: min(720px, 100vh - 232px);
  }

  .plan {
    position: relative;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--map-rock);
  }

  .text,
  .scroll {
    min-height: 0;
  }

  p {
    margin: 0;
  }

  .eyebrow {
    display: block;
  }

  .secret {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--magic) 11%, transparent);
  }
</style>
