/** Adds the functions to a database whose loadExtension is synchronous, as better-sqlite3's is. */
export function load(database: { loadExtension(path: string): unknown }): void;

/** The path of the extension, for anything that loads it by itself. */
export function loadablePath(): string;
