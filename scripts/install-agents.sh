#!/usr/bin/env bash
# Installs the tested version of each agent's CLI, and ripgrep, into DIR/node_modules/.bin. Safe to rerun or interrupt.
set -euo pipefail

if [[ $# -ne 1 ]]; then
  echo "usage: $0 DIR" >&2
  exit 2
fi

mkdir -p -- "$1"
dir=$(cd -- "$1" && pwd)

packages=(
  opencode-ai@1.19.5
  @anthropic-ai/claude-code@2.1.358
  @openai/codex@0.177.3
  @google/gemini-cli@0.72.0
)

# The stamp is written last and covers the recipe, so a changed pin installs again.
stamp=$(sha256sum <"${BASH_SOURCE[0]}")
exec 9>"$dir/install.lock"
flock 9
if [[ -f $dir/ready && $(<"$dir/ready") == "$stamp" ]]; then
  echo "$dir is ready"
  exit 0
fi

rm -rf "$dir/ready" "$dir/home" "$dir/ripgrep"
mkdir "$dir/home"
trap 'rm -rf "$dir/home"' EXIT

npm install --prefix "$dir" --ignore-scripts --save-exact --no-audit --no-fund --loglevel error "${packages[@]}"

# These two put their native program in place with a script. It needs no network, and writes to HOME.
unshare=(unshare --net)
[[ $EUID -eq 0 ]] || unshare+=(--map-root-user)
"${unshare[@]}" env -i PATH="$PATH" HOME="$dir/home" \
  npm rebuild --prefix "$dir" --no-update-notifier opencode-ai @anthropic-ai/claude-code

# Without it, opencode's search tools try to download one.
micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$dir/ripgrep" ripgrep
ln -sf ../../ripgrep/bin/rg "$dir/node_modules/.bin/rg"

echo "$stamp" >"$dir/ready"
echo "$dir is ready"
