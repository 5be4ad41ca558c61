#!/usr/bin/env bash
# Installs the measured versions of promptfoo and Inspect AI into DIR. Safe to rerun or interrupt.
set -euo pipefail

if [[ $# -ne 1 ]]; then
  echo "usage: $0 DIR" >&2
  exit 2
fi

mkdir -p -- "$1"
dir=$(cd -- "$1" && pwd)

promptfoo=promptfoo@0.126.0
# Inspect leaves it to the user to install the clients for a provider and for MCP.
inspect=(inspect-ai==0.3.298 openai==3.76.1 mcp==2.4.1)

# The stamp is written last, so a changed pin or an interrupted install starts again.
stamp="$promptfoo ${inspect[*]}"
[[ -f $dir/ready && $(<"$dir/ready") == "$stamp" ]] && exit 0
rm -rf "$dir/ready" "$dir/promptfoo" "$dir/inspect"

# No peer's code runs while there is a network, so there are no install scripts and no builds from source.
npm install --prefix "$dir/promptfoo" --engine-strict --ignore-scripts --save-exact --no-audit --no-fund \
  --loglevel error "$promptfoo"
python3 -m venv "$dir/inspect"
"$dir/inspect/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: "${inspect[@]}"

echo "$stamp" >"$dir/ready"
