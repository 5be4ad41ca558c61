#!/usr/bin/env bash
# Runs the demo on SmolLM3-3B, on the CPU, into the result folder OUT. The same OUT again resumes.
# It first prepares the model and Ollama in DIR, unless they are there already.
set -euo pipefail

if [[ $# -lt 2 ]]; then
  echo "usage: $0 DIR OUT [flags of liftbench run]" >&2
  exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
dir=$1
out=$2
shift 2

if [[ -f $dir/llama-env/bin/llama-server ]]; then
  echo "$dir holds SmolLM2, which this would replace; name another folder" >&2
  exit 1
fi
"$here/prepare.sh" "$dir" 3B >&2
"$here/prepare-ollama.sh" "$dir" >&2

source "$here/start-ollama.sh"
export OLLAMA_CONTEXT_LENGTH=8192
start_ollama "$dir/demo.log" "$here/serve-ollama.sh" "$dir" 0

OLLAMA_BASE_URL=http://$address/v1 \
  node "$root/dist/cli.js" run -c "$root/scenarios/demo/smollm3.yaml" --out "$out" "$@"
