// As much of Foundry's interface as import.mjs uses.

interface DocumentData {
  _id: string;
  folder?: string;
  ownership?: object;
  flags?: object;
  pages?: DocumentData[];
  notes?: DocumentData[];
  walls?: DocumentData[];
  lights?: DocumentData[];
  environment?: object;
}

interface FoundryDocument {
  id: string;
  flags: Record<string, object | undefined>;
  update(changes: DocumentData): Promise<unknown>;
  getEmbeddedCollection(type: string): DocumentCollection;
  createEmbeddedDocuments(type: string, data: DocumentData[], options: object): Promise<unknown>;
  updateEmbeddedDocuments(type: string, data: DocumentData[]): Promise<unknown>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown>;
}

interface DocumentCollection {
  has(id: string): boolean;
  get(id: string): FoundryDocument | undefined;
  filter(test: (document: FoundryDocument) => unknown): FoundryDocument[];
}

interface DocumentClass {
  createDocuments(data: DocumentData[], options: object): Promise<unknown>;
}

declare const Folder: DocumentClass, JournalEntry: DocumentClass, Scene: DocumentClass;
declare const Hooks: { once(name: string, listener: () => unknown): void };
declare const game: {
  user: { isGM: boolean };
  modules: { get(id: string): { flags: { question: string } } };
  folders: DocumentCollection;
  journal: DocumentCollection;
  scenes: DocumentCollection;
  settings: {
    register(module: string, key: string, options: object): void;
    get(module: string, key: string): string;
    set(module: string, key: string, value: string): Promise<unknown>;
  };
};
