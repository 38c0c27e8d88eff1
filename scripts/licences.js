// Prints Majlis's licence, then those of all that its two programs hold, which most of them ask to be passed on.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const run = (command) => execSync(command, { encoding: "utf8", maxBuffer: 1 << 28 });
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trim();

/** A crate that wraps a C library or embeds fonts keeps their licences in its subfolders. */
function licenceFiles(folder, depth) {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) {
      return depth > 0 && !/^(tests?|examples|node_modules)$/.test(name) ? licenceFiles(path, depth - 1) : [];
    }
    return /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(name) && !/\.(rs|[cm]?js|spdx)$/.test(name)
      ? [path]
      : [];
  });
}

function crates(host) {
  const linked = run("cargo tree --locked -p majlis -p majlis-desktop -e normal,no-proc-macro --prefix none");
  const wanted = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(run(`cargo metadata --locked --format-version 1 --filter-platform ${host}`));
  return packages
    .filter(({ name, version, source }) => source && wanted.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, files: licenceFiles(dirname(crate.manifest_path), 3) }));
}

function modules() {
  const folders = run("npm ls --workspace ui --omit dev --all --parseable").trim().split(/\r?\n/);
  return folders
    .filter((folder) => basename(dirname(folder)) !== "@types" && existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...JSON.parse(read(join(folder, "package.json"))), files: licenceFiles(folder, 0) }))
    .filter((module) => !module.private);
}

const holders = new Map([[read("crates/typeset/fonts/OFL.txt"), ["The fonts in PDFs and charts"]]]);
for (const { name, version, license, files } of [...crates(process.argv[2]), ...modules()]) {
  const texts = files.length
    ? new Set(files.map(read))
    : [`Under ${license}. The text is not in the published source.`];
  for (const text of texts) holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
}

const rule = "=".repeat(79);
console.log(
  "Majlis is under the MIT or the Apache 2.0 licence, as you choose. The parts of\nit that others wrote follow.\n",
);
console.log(`${read("LICENSE-MIT")}\n\n${read("LICENSE-APACHE")}`);
for (const [text, names] of holders) console.log(`\n${rule}\n${names.join("\n")}\n${rule}\n\n${text}`);
