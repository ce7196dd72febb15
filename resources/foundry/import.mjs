// Copies the scene and the journal of a map from Worldwright into a world of Foundry VTT. That is
// done once, when the game master first opens the world with the module on, and again, after a
// question, when the map has been exported anew.

// The export puts the id of the module here.
const moduleId = "@MODULE@";

/**
 * A short stand-in for a long text.
 * @param {string} text
 */
function digest(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return `${text.length}:${hash}`;
}

/**
 * Marks data as ours, so that it can be told from what the game master adds.
 * @param {DocumentData} data
 * @returns {DocumentData}
 */
function mark(data) {
  return { ...data, flags: { [moduleId]: { exported: true } } };
}

/**
 * The documents that lie within others. The id of a wall or a light changes with it, so one that is
 * there already is left as the game master has it: a door stays open, or found.
 */
const embeddings = /** @type {const} */ ([
  { field: "pages", type: "JournalEntryPage", isUpdated: true },
  { field: "notes", type: "Note", isUpdated: true },
  { field: "walls", type: "Wall", isUpdated: false },
  { field: "lights", type: "AmbientLight", isUpdated: false },
]);

/**
 * Makes the exported documents of one type within an entry or a scene those of a list.
 * @param {FoundryDocument} parent
 * @param {{type: string, isUpdated: boolean}} embedding
 * @param {DocumentData[]} list
 */
async function replaceEmbedded(parent, { type, isUpdated }, list) {
  const present = parent.getEmbeddedCollection(type);
  const wanted = new Set(list.map((data) => data._id));
  const stale = present.filter((each) => each.flags[moduleId] && !wanted.has(each.id));
  await parent.deleteEmbeddedDocuments(type, stale.map((each) => each.id));
  if (isUpdated) await parent.updateEmbeddedDocuments(type, list.filter((data) => present.has(data._id)));
  await parent.createEmbeddedDocuments(type, list.filter((data) => !present.has(data._id)), { keepId: true });
}

/**
 * Creates the documents that the world lacks, and updates the others. Where the game master has
 * filed one, whom they have shown it to, and how they have lit it, stays.
 * @param {DocumentClass} kind
 * @param {DocumentCollection} present
 * @param {DocumentData[]} list
 */
async function merge(kind, present, list) {
  const fresh = [];
  for (const data of list) {
    const held = embeddings.filter(({ field }) => data[field]);
    for (const { field } of held) data[field] = (data[field] || []).map(mark);
    const old = present.get(data._id);
    if (!old) {
      fresh.push(data);
      continue;
    }
    const changes = { ...data };
    for (const kept of /** @type {const} */ (["folder", "ownership", "environment"])) delete changes[kept];
    for (const { field } of held) delete changes[field];
    await old.update(changes);
    for (const embedding of held) await replaceEmbedded(old, embedding, data[embedding.field] || []);
  }
  await kind.createDocuments(fresh, { keepId: true });
}

async function importMap() {
  if (!game.user.isGM) return;
  const text = await (await fetch(`modules/${moduleId}/documents.json`, { cache: "no-cache" })).text();
  const last = game.settings.get(moduleId, "imported");
  if (last === digest(text)) return;
  if (last === "" || confirm(game.modules.get(moduleId).flags.question)) {
    /** @type {{folders: DocumentData[], journal: DocumentData[], scene: DocumentData}} */
    const { folders, journal, scene } = JSON.parse(text);
    for (const data of folders)
      if (!game.folders.has(data._id)) await Folder.createDocuments([data], { keepId: true });
    await merge(JournalEntry, game.journal, journal);
    await merge(Scene, game.scenes, [scene]);
  }
  await game.settings.set(moduleId, "imported", digest(text));
}

Hooks.once("init", () =>
  game.settings.register(moduleId, "imported", { scope: "world", config: false, type: String, default: "" }));
Hooks.once("ready", importMap);
