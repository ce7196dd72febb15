// Stands in for as much of Foundry VTT as an exported module uses, as its documents describe it.
/* exported start */
"use strict";

/** A collection of documents. */
class Documents extends Map {
  /** @param {(document: any) => unknown} test */
  filter(test) {
    return [...this.values()].filter(test);
  }

  /**
   * @param {any[]} list
   * @param {{keepId: boolean}} options
   */
  async createDocuments(list, options) {
    for (const data of list) {
      if (!options.keepId || this.has(data._id) || !/^[a-zA-Z0-9]{16}$/.test(data._id)) throw new Error(`Bad id: ${data._id}`);

      const [embedded, Wall, AmbientLight] = [new Documents(), new Documents(), new Documents()];
      const within = (/** @type {string} */ type) => ({ Wall, AmbientLight })[type] || embedded;

      await embedded.createDocuments(data.pages || data.notes || [], options);
      await Wall.createDocuments(data.walls || [], options);
      await AmbientLight.createDocuments(data.lights || [], options);
      this.set(data._id, Object.assign({
        id: data._id,
        flags: {},
        embedded,
        update: (/** @type {any} */ changes) => Object.assign(this.get(data._id), changes),
        getEmbeddedCollection: within,
        createEmbeddedDocuments: (/** @type {any[]} */ ...args) => within(args[0]).createDocuments(args[1], args[2]),
        updateEmbeddedDocuments: (/** @type {any[]} */ ...args) => args[1].forEach((/** @type {any} */ each) => within(args[0]).get(each._id).update(each)),
        deleteEmbeddedDocuments: (/** @type {any[]} */ ...args) => args[1].forEach((/** @type {string} */ id) => within(args[0]).delete(id)),
      }, data));
    }
  }
}

const [folders, journal, scenes] = [new Documents(), new Documents(), new Documents()];
const settings = new Map();

/**
 * Opens the world with the module on.
 * @param {string} script
 * @param {object} manifest
 * @param {object} documents
 */
async function start(script, manifest, documents) {
  /** @type {(() => unknown)[]} */
  const hooks = [];

  Object.assign(window, {
    Folder: folders,
    JournalEntry: journal,
    Scene: scenes,
    Hooks: { once: (/** @type {any[]} */ ...args) => hooks.push(args[1]) },
    confirm: () => true,
    fetch: async () => new Response(JSON.stringify(documents)),
    game: {
      user: { isGM: true },
      modules: { get: () => manifest },
      folders,
      journal,
      scenes,
      settings: {
        register: () => undefined,
        get: (/** @type {string} */ id) => settings.get(id) || "",
        set: (/** @type {string[]} */ ...args) => settings.set(args[0], args[2]),
      },
    },
  });
  new Function(script)();
  for (const hook of hooks) await hook();
  document.body.dataset.started = String(Number(document.body.dataset.started || 0) + 1);
}
