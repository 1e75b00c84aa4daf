// Gathers what goes into the .vsix: the bundled code, the grammars and the licences.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["extension.ts"],
  outfile: "build/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});

for (const name of ["rules.tmLanguage.json", "rules-in-yaml.tmLanguage.json"]) {
  copyFileSync(`../${name}`, `build/${name}`);
}
copyFileSync("../../LICENSE", "LICENSE");

// The bundle holds other people's packages, whose licences must go with it.
const bundled = Object.keys(metafile.inputs).flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const notices = [...new Set(bundled)].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
});
writeFileSync("build/third-party-licences.txt", notices.join("\n\n"));
