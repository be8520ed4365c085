#!/usr/bin/env bash
# Tests each adapter through its real package, in an environment of its own, since their pins clash.
# Usage: bash .ci/adapters.sh [NAME…]. It needs micromamba and a built checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
homes=${ERRANDRY_ENVIRONMENTS:-$PWD/.cache/adapters}
export ERRANDRY_COMMAND="node '$PWD/dist/cli/main.js'"

declare -A tested=(
  [gymnasium]="gymnasium==1.4.0"
  [inspect]="inspect-ai==0.3.299"
  [verifiers]="verifiers==0.4.0"
  [openenv]="openenv==0.10.0"
  [browsergym]="browsergym-core==0.14.3"
  [trl]="trl==1.21.0 transformers==5.27.1"
)

conda() { micromamba create --quiet --yes --channel conda-forge --prefix "$@" python=3.11; }

[[ -x $homes/base/bin/uv ]] || conda "$homes/base" uv
export PATH="$homes/base/bin:$PATH"

for name in ${@:-${!tested[@]}}; do
  packages=${tested[$name]:?"is not an adapter. They are ${!tested[*]}."}
  home=$homes/$name
  printf '\n-- %s\n' "$packages"
  if [[ ! -x $home/bin/python ]]; then
    # PyPI's PyTorch brings gigabytes of CUDA.
    if [[ $name == trl ]]; then conda "$home" pytorch-cpu; else uv venv --quiet --python "$homes/base" "$home"; fi
  fi
  uv pip install --quiet --python "$home" --reinstall-package errandry ./python mypy $packages
  # Checking against TRL's types would mean reading all of Transformers and PyTorch.
  if [[ -f python/errandry/$name.py && $name != trl ]]; then
    (cd python && "$home/bin/mypy" --cache-dir "$home/mypy" "errandry/$name.py")
  fi
  (cd python/tests/adapters && "$home/bin/python" -m unittest "test_$name")
done
