#!/usr/bin/env bash
# Installs Ollama into DIR for serve-ollama.sh, with the model that prepare.sh left there. Safe to rerun or interrupt.
set -euo pipefail

if [[ $# -ne 1 ]]; then
  echo "usage: $0 DIR" >&2
  exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
if [[ ! -f $1/ready || ! -f $1/name ]]; then
  echo "$1 has no model; run $here/prepare.sh $1" >&2
  exit 1
fi
dir=$(cd -- "$1" && pwd)

name=$(<"$dir/name")
modelfile=$here/$name.Modelfile
ollama='ollama=0.24.0=cpu_*'

# The stamp is written last and covers the recipe and the model, so a change to either rebuilds.
stamp=$(cat "$here/prepare-ollama.sh" "$modelfile" "$dir/ready" | sha256sum)
is_ready() {
  [[ -x $dir/ollama-env/bin/ollama && -f $dir/ollama-home/ready && $(<"$dir/ollama-home/ready") == "$stamp" ]]
}

exec 9>"$dir/prepare-ollama.lock"
flock 9
if is_ready; then
  echo "$dir is ready for Ollama"
  exit 0
fi

if ! command -v micromamba >/dev/null; then
  echo "$0 needs micromamba on PATH" >&2
  exit 1
fi

rm -rf "$dir/ollama-home" "$dir/ollama-env"
echo "Installing $ollama"
micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$dir/ollama-env" "$ollama"

echo "Importing the model"
export HOME=$dir/ollama-home
export OLLAMA_MODELS=$HOME/models OLLAMA_NO_CLOUD=1
mkdir "$HOME"
# A Modelfile's FROM is relative to its own folder.
cp "$modelfile" "$HOME/Modelfile"

# Only a running server can import.
source "$here/start-ollama.sh"
start_ollama "$HOME/import.log" env OLLAMA_HOST=127.0.0.1:0 "$dir/ollama-env/bin/ollama" serve 9>&-
if ! output=$(OLLAMA_HOST=$address "$dir/ollama-env/bin/ollama" create "$name" --file "$HOME/Modelfile" 2>&1); then
  echo "$output" >&2
  exit 1
fi

echo "$stamp" >"$HOME/ready"
echo "$dir is ready for Ollama"
