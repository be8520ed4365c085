# Sourced: installs what `npm run test:outside` needs, and says where it is.
npm ci --prefix .ci/tools --loglevel=error

# Prints the path of a Node of this major version, fetching one if the one on PATH is another.
node_major() {
  local prefix="$PWD/.cache/node-$1"
  if [[ "$(node --version)" == "v$1."* ]]; then
    command -v node
    return
  fi
  if [[ ! -x "$prefix/bin/node" ]]; then
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "nodejs=$1" >&2
  fi
  echo "$prefix/bin/node"
}

ERRANDRY_NODE_20=${ERRANDRY_NODE_20:-$(node_major 20)}
ERRANDRY_NODE_24=${ERRANDRY_NODE_24:-$(node_major 24)}
export ERRANDRY_NODE_20 ERRANDRY_NODE_24

if [[ "$(uname)" == Linux ]] && ! command -v bwrap >/dev/null; then
  [[ -x .cache/bubblewrap/bin/bwrap ]] ||
    micromamba create --quiet --yes --prefix "$PWD/.cache/bubblewrap" --channel conda-forge bubblewrap
  export PATH="$PATH:$PWD/.cache/bubblewrap/bin"
fi

# The desktop interface is made of Debian's packages.
desktop_packages=$(node --input-type=module --eval '
  import { missingPackages } from "./dist/interfaces/desktop/requirements.js";
  console.log((await missingPackages()).join(" "));')
if [[ -n "$desktop_packages" ]]; then
  as_root=$([[ $EUID == 0 ]] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $desktop_packages >/dev/null
fi

if ! command -v redis-server >/dev/null; then
  [[ -x .cache/redis/bin/redis-server ]] ||
    micromamba create --quiet --yes --prefix "$PWD/.cache/redis" --channel conda-forge redis-server
  export PATH="$PATH:$PWD/.cache/redis/bin"
fi

# The oldest Python that the client supports, with its linter and type checker.
[[ -x .cache/python/bin/mypy ]] ||
  micromamba create --quiet --yes --prefix "$PWD/.cache/python" --channel conda-forge python=3.10 pip setuptools ruff mypy
export ERRANDRY_PYTHON_BIN="$PWD/.cache/python/bin"

# TravelPlanner's data cannot be shipped. Its tests run if a copy is named, or lies beside the checkout.
if [[ -z "${ERRANDRY_TRAVELPLANNER:-}" && -d ../shared/travelplanner ]]; then
  export ERRANDRY_TRAVELPLANNER="$PWD/../shared/travelplanner"
fi
