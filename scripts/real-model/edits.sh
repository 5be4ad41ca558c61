#!/usr/bin/env bash
# Benches a harmless and a harmful edit of the demo's docs server on SmolLM3-3B, with and without shared replies.
# The four result folders go into OUT. DIR is the folder that demo.sh prepared.
set -euo pipefail

if [[ $# -ne 2 ]]; then
  echo "usage: $0 DIR OUT" >&2
  exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
mkdir -p -- "$2"
out=$(cd -- "$2" && pwd)

# One page gets a sentence that no question is about.
harmless() {
  printf '\nA label can be printed any number of times.\n' >>docs/labels.md
}

# A broken export keeps only the heading of each page.
harmful() {
  sed -i '2,$d' docs/*.md
}

source "$here/start-ollama.sh"
export OLLAMA_CONTEXT_LENGTH=8192
start_ollama "$1/edits.log" "$here/serve-ollama.sh" "$1" 0

for share in true false; do
  for edit in harmless harmful; do
    (
      repository=$(mktemp -d)
      trap 'rm -rf "$repository"' EXIT
      cd "$root"
      cp -r --parents action.yml package.json dist/docs-server.js scenarios/demo/{docs,tasks/ask-*,edits.yaml} "$repository"
      cd "$repository/scenarios/demo"
      echo "share-prefix: $share" >>edits.yaml
      git init --quiet "$repository"
      git add "$repository"
      git -c user.name=liftbench -c user.email=liftbench@localhost commit --quiet --message "Add the demo"
      "$edit"
      OLLAMA_BASE_URL=http://$address/v1 node "$root/dist/cli.js" run -c edits.yaml --out "$out/$edit-$share"
    )
  done
done
