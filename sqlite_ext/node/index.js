"use strict";

const fs = require("node:fs");
const path = require("node:path");

const SUFFIX = { darwin: "dylib", win32: "dll" }[process.platform] ?? "so";

function loadablePath() {
  const root = path.resolve(__dirname, "..", "..");
  const library = path.join(root, "build", `sqlmetrics.${SUFFIX}`);
  if (!fs.existsSync(library)) {
    throw new Error(
      `sqlmetrics is not built, since npm did not run its install script: run make in ${root}`,
    );
  }
  return library;
}

function load(database) {
  database.loadExtension(loadablePath());
}

module.exports = { load, loadablePath };
