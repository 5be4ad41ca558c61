#!/usr/bin/env bash
# Serves the model that prepare.sh left in DIR at http://127.0.0.1:PORT/v1, as "smollm2".
set -euo pipefail

if [[ $# -lt 2 || ! $2 =~ ^[0-9]+$ ]]; then
  echo "usage: $0 DIR PORT [llama-server flags]" >&2
  exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
dir=$1
port=$2
shift 2

if [[ ! -f $dir/ready ]]; then
  echo "$dir is not prepared; run $here/prepare.sh $dir" >&2
  exit 1
fi

if [[ ! -x $dir/llama-env/bin/llama-server ]]; then
  echo "$dir has no llama.cpp; serve its model with $here/serve-ollama.sh" >&2
  exit 1
fi

flags=(
  --model "$dir/model.gguf" --alias smollm2
  --host 127.0.0.1 --port "$port" --offline --no-ui --metrics
  --ctx-size 8192 --parallel 1
  --jinja --chat-template-file "$here/chat-template.jinja"
  # conda-forge's x86 build has no F16C, so the default float16 cache is about four times slower.
  --flash-attn on --cache-type-k q8_0 --cache-type-v q8_0
  # The default lets saved prompts take 8 GiB.
  --cache-ram 256
  # Defaults that a request may override: the model rambles when hot and can repeat itself without end.
  --temp 0.3 --n-predict 256
)
exec "$dir/llama-env/bin/llama-server" "${flags[@]}" "$@"
