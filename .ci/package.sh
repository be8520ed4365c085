#!/usr/bin/env bash
# Installs the `npm pack` tarball in an empty folder, and runs it there.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

npm pack --silent --pack-destination "$home" >/dev/null
cd "$home"
echo '{ "private": true, "type": "module" }' >package.json
npm install --loglevel=error ./errandry-*.tgz

# A run exits with 0 whatever its scores, so they are read here.
solves() {
  npx errandry run "$@" --agent reference --json | node --input-type=module --eval '
    import { json } from "node:stream/consumers";
    const { attempts } = await json(process.stdin);
    const solved = attempts.filter((attempt) => attempt.solved).length;
    console.log(`${solved} of ${attempts.length} solved`);
    process.exit(solved > 0 && solved === attempts.length ? 0 : 1);'
}
solves --interface text
solves lodging/crib-near-station --interface screen
node --input-type=module --eval '
  import { listTasks } from "errandry";
  process.exit(listTasks().length > 0 ? 0 : 1);'
