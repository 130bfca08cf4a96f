/** Adds the functions to a database of node:sqlite (with allowExtension) or better-sqlite3. */
export function load(database: { loadExtension(path: string): unknown }): void;

/** The path of the extension, for anything that loads it by itself. */
export function loadablePath(): string;
