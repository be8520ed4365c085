#!/usr/bin/env bash
# Installs both packages in empty folders, as built and from a git URL, and runs them there.
set -euo pipefail
checkout=$PWD
python=${ERRANDRY_PYTHON_BIN:+$ERRANDRY_PYTHON_BIN/}python3
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

# A run exits with 0 whatever its scores, so they are read here.
solves() {
  npx errandry run "$@" --agent reference --json | node --input-type=module --eval '
    import { json } from "node:stream/consumers";
    const { attempts } = await json(process.stdin);
    const solved = attempts.filter((attempt) => attempt.solved).length;
    console.log(`${solved} of ${attempts.length} solved`);
    process.exit(solved > 0 && solved === attempts.length ? 0 : 1);'
}

tries() {
  cd "$(mktemp -d "$home/try.XXXX")"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --loglevel=error "$1"
  solves --interface text
  solves lodging/ryokan lodging/crib-near-station --interface screen --out screen
  npx errandry view screen --static site
  test -s site/index.html

  cp "$checkout"/examples/own-task/{dentist,night-owls}.ts .
  solves dentist.ts night-owls.ts --interface text --out own
  "$checkout/node_modules/.bin/tsc" --ignoreConfig --noEmit --strict --skipLibCheck --module nodenext dentist.ts night-owls.ts
  node --input-type=module --eval '
    import { listTasks } from "errandry";
    process.exit(listTasks().length > 0 ? 0 : 1);'

  test -f node_modules/errandry/python/pyproject.toml
  "$python" -m venv venv
  venv/bin/pip install --quiet "$2"
  venv/bin/python node_modules/errandry/examples/first_rollout.py | grep --line-regexp "Reward: 1.0"
}

npm pack --silent --pack-destination "$home" >/dev/null
cp -r python "$home/python"
"$python" -m pip wheel --quiet --wheel-dir "$home" "$home/python"
(tries "$home"/errandry-*.tgz "$home"/errandry-*.whl)

# A repository of the files as they are now, so that what is not yet committed is tried too.
git init --quiet "$home/source"
tar --create --exclude={.git,node_modules,dist,.cache,./runs} . | tar --extract --directory "$home/source"
git -C "$home/source" add --all
git -C "$home/source" -c user.name=CI -c user.email=ci@example.com commit --quiet --message Source
(tries "git+file://$home/source" "git+file://$home/source#subdirectory=python")
