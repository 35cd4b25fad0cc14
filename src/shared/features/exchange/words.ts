import { counted, text, type Text } from '@shared/text/text';

const items = (count: number): Text => counted(count, text('élément', 'item'), text('éléments', 'items'));
const blocks = (count: number): Text =>
  counted(count, text('profil', 'stat block'), text('profils', 'stat blocks'));

export const exchangeWords = {
  importCreatures: (count: number): Text =>
    text(`Importer ${blocks(count).fr}`, `Import ${blocks(count).en}`),
  importPack: (count: number): Text => text(`Importer ${items(count).fr}`, `Import ${items(count).en}`),
  otherGame: text(
    'Ce lot a été fait pour l’autre jeu. Rien n’a été importé.',
    'This pack was made for the other game. Nothing was imported.',
  ),
  archive: text('Archive Architrame', 'Architrame archive'),
  chooseFile: text('Choisir un fichier…', 'Choose a file…'),
  exportPack: text('Exporter le lot…', 'Export the pack…'),
  exportCampaign: text('Exporter la campagne…', 'Export the campaign…'),
  packName: (campaign: string): Text => text(`${campaign} (lot)`, `${campaign} (pack)`),
  notAnArchive: (file: string): Text =>
    text(
      `« ${file} » n’est pas une archive Architrame, ou elle est abîmée.`,
      `“${file}” is not an Architrame archive, or it is damaged.`,
    ),
  nothingInside: (file: string): Text =>
    text(
      `« ${file} » n’est pas une archive Architrame : il n’y a dedans ni campaign.json ni pack.json.`,
      `“${file}” is not an Architrame archive: it holds neither campaign.json nor pack.json.`,
    ),
  severalInside: (file: string): Text =>
    text(
      `« ${file} » contient plusieurs campagnes ou lots. Compressez-les un par un.`,
      `“${file}” holds several campaigns or packs. Zip them one at a time.`,
    ),
  damaged: (file: string, entry: string): Text =>
    text(
      `« ${file} » est abîmé : « ${entry} » y est illisible. Rien n’a été importé. Copiez-le ou exportez-le à nouveau.`,
      `“${file}” is damaged: “${entry}” cannot be read in it. Nothing was imported. Copy or export it again.`,
    ),
  encrypted: (file: string): Text =>
    text(
      `« ${file} » est protégé par un mot de passe. Décompressez-le, puis compressez-le sans mot de passe.`,
      `“${file}” is protected by a password. Unzip it, then zip it again without one.`,
    ),
  swollen: (file: string): Text =>
    text(
      `« ${file} » annonce bien plus d’images qu’il ne peut en contenir. Rien n’a été importé.`,
      `“${file}” claims far more pictures than it can hold. Nothing was imported.`,
    ),
  changedMeanwhile: (file: string): Text =>
    text(
      `« ${file} » a changé pendant sa lecture. Réessayez.`,
      `“${file}” changed while it was being read. Try again.`,
    ),
  missingPictures(count: number, list: string): Text {
    const { fr, en } = counted(count, text('image', 'picture'), text('images', 'pictures'));
    return text(`Il manque ${fr} à l’archive : ${list}`, `The archive lacks ${en}: ${list}`);
  },
  exporting: (file: string): Text => text(`Export de « ${file} »`, `Exporting “${file}”`),
  importing: (file: string): Text => text(`Import de « ${file} »`, `Importing “${file}”`),
  megabytes(done: number, total: number): Text {
    const figures = [done, total].map((bytes) => Math.ceil(bytes / 1e6)).join(' / ');
    return text(`${figures} Mo`, `${figures} MB`);
  },
  busy: text('Un export ou un import est déjà en cours.', 'An export or an import is already under way.'),
  cancelled: text('Annulé.', 'Cancelled.'),
  strayName: (file: string, name: string): Text =>
    text(
      `« ${file} » contient un fichier au nom refusé, « ${name} ». Rien n’a été importé.`,
      `“${file}” holds a file whose name is refused, “${name}”. Nothing was imported.`,
    ),
  unknownEncoding: (file: string): Text =>
    text(
      `« ${file} » n’est pas un texte dans un encodage connu. Enregistrez-le en UTF-8.`,
      `“${file}” is not text in a known encoding. Save it as UTF-8.`,
    ),
  isAPack: text(
    'Ce fichier est un lot : ouvrez une campagne, puis importez-le dedans.',
    'This file is a pack: open a campaign, then import it there.',
  ),
  notOverCampaign: text(
    'Choisissez un autre fichier que celui de la campagne.',
    'Choose a file other than the campaign’s own.',
  ),

  importTab: text('Importer', 'Import'),
  exportTab: text('Exporter', 'Export'),
  dropTitle: text('Déposez un lot ou une campagne', 'Drop a pack or a campaign'),
  dropHint: text(
    'Vous verrez son contenu avant d’importer.',
    'You see what it holds before anything is imported.',
  ),
  imported: (count: number): Text =>
    text(`Import terminé : ${items(count).fr}.`, `Imported ${items(count).en}.`),
  pack: (name: string): Text => text(`Lot tiré de « ${name} »`, `Pack from “${name}”`),
  nothingNew: text('La campagne contient déjà tout ce lot.', 'The campaign already has all of this pack.'),
  nothingOverwritten: text(
    'Rien ne sera remplacé, et l’import s’annule d’un coup.',
    'Nothing is overwritten, and the import is undone in one step.',
  ),
  fates: {
    new: text('Nouveau', 'New'),
    present: text('Déjà là', 'Already here'),
    copy: text('Diffère : ajouté en copie', 'Differs: added as a copy'),
  },
  lacks: (what: Text): Text => text(`Absent du lot : ${what.fr}`, `Not in the pack: ${what.en}`),
  homebrew: text('Règle maison', 'Homebrew'),
  wholeCampaign: text('Toute la campagne', 'The whole campaign'),
  opensApart: text(
    'Elle s’ouvre comme une nouvelle campagne ; celle-ci ne change pas.',
    'It opens as a new campaign; this one does not change.',
  ),
  openCampaign: text('Importer et ouvrir', 'Import and open'),
  campaignHint: text(
    'Un seul fichier, images comprises, à garder ailleurs ou à ouvrir sur une autre machine.',
    'One file, pictures included, to keep elsewhere or to open on another machine.',
  ),
  aPack: text('Un lot à partager', 'A pack to share'),
  packHint: text(
    'Choisissez des éléments : ce dont ils dépendent les suit. Les secrets du MJ partent avec eux.',
    'Choose items: what they depend on follows. The GM’s secrets go with them.',
  ),
  addItem: text('Ajouter au lot', 'Add to the pack'),
  addAll: text('Tout ajouter', 'Add all'),
  dependency: text('Dépendance', 'Needed'),
  items,
  written: (file: string): Text => text(`« ${file} » est enregistré.`, `“${file}” is saved.`),
  copyText: text('Copier le profil en texte', 'Copy the stat block as text'),
  copyMarkdown: text('Copier le profil en Markdown', 'Copy the stat block as Markdown'),
  copied: text('Profil copié.', 'Stat block copied.'),
};
