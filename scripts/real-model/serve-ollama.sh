#!/usr/bin/env bash
# Serves the model that prepare-ollama.sh left in DIR at http://127.0.0.1:PORT/v1, as "smollm2" or "smollm3".
# OLLAMA_CONTEXT_LENGTH sets the context, up to SmolLM2's 8192 tokens or SmolLM3's 65536.
set -euo pipefail

if [[ $# -ne 2 || ! $2 =~ ^[0-9]+$ ]]; then
  echo "usage: $0 DIR PORT" >&2
  exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
if [[ ! -f $1/ollama-home/ready ]]; then
  echo "$1 is not prepared; run $here/prepare-ollama.sh $1" >&2
  exit 1
fi
dir=$(cd -- "$1" && pwd)

export HOME=$dir/ollama-home
export OLLAMA_HOST=127.0.0.1:$2 OLLAMA_MODELS=$HOME/models OLLAMA_NO_CLOUD=1
# Several servers may share DIR, so none of them tidies it.
export OLLAMA_NOPRUNE=1
exec "$dir/ollama-env/bin/ollama" serve
