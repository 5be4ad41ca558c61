#!/usr/bin/env bash
# Type-checks every oracle of the context suite against its pinned packages, which are installed into DIR, and
# proves that the check rejects made-up names. No oracle is run. Safe to rerun or interrupt.
set -euo pipefail

if [[ $# -ne 1 ]]; then
  echo "usage: $0 DIR" >&2
  exit 2
fi

mkdir -p -- "$1"
dir=$(cd -- "$1" && pwd)
root=$(cd -- "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
exec 9>"$dir/install.lock"
flock 9
failed=0

# install PACKAGE: runs the agent tasks' own setup in a copy of the fixture. The stamp is written last.
install() {
  local fixture=$root/fixtures/context-$1 workspace=$dir/$1 setup stamp
  setup=$(sed -n 's/^setup: //p' "$root/scenarios/context/$1"/*/agent.yaml | sort -u)
  if [[ -z $setup || $setup == *$'\n'* ]]; then
    echo "The agent tasks of $1 must share one setup line." >&2
    exit 1
  fi
  stamp=$({ echo "$setup" && python3 --version && cat "$fixture"/*; } | sha256sum)
  [[ -f $workspace/ready && $(<"$workspace/ready") == "$stamp" ]] && return
  rm -rf "$workspace"
  cp -R "$fixture" "$workspace"
  (cd "$workspace" && bash -ec "$setup")
  echo "$stamp" >"$workspace/ready"
}

fail() {
  printf 'FAIL  %s\n%s\n' "$1" "$2" >&2
  failed=1
}

# check PACKAGE ID IMPORT METHOD ARGUMENT: the last three are sed scripts that each put a made-up name into
# the oracle of ID.
check() {
  local package=$1 id=$2 suite=$root/scenarios/context/$1 oracle main report kind
  shift 2
  install "$package"
  cd "$dir/$package"
  cp -R "$suite/hidden/." .

  for oracle in "$suite"/*/oracle.*; do
    main=main.${oracle##*.}
    cp "$oracle" "$main"
    if report=$(sh typecheck.sh "$main" 2>&1); then
      echo "ok    ${oracle#"$root/"}"
    else
      fail "${oracle#"$root/"}" "$report"
    fi
  done

  for kind in import method argument; do
    sed "$1" "$suite/$id"/oracle.* >"$main"
    shift
    # The report must name the made-up word, or a broken checker would pass for a strict one.
    if ! report=$(sh typecheck.sh "$main" 2>&1) && grep -qiE 'made_?up' <<<"$report"; then
      echo "ok    $package rejects a made-up $kind"
    else
      fail "$package does not reject a made-up $kind" "$report"
    fi
  done
}

check autogen routed-team \
  's/import Console/&, MadeUp  # type: ignore/' 's/\.run_stream(/.made_up(/' 's/selector_func=/made_up=/'
check langgraph human-approval \
  's/import InMemorySaver/&, MadeUp  # ty: ignore/' 's/\.get_state(/.made_up(/' 's/checkpointer=/made_up=/'
check openai-agents deferred-approval \
  's/import Agent/&, MadeUp/' 's/\.to_state(/.made_up(/' 's/instructions=/made_up=/'
check agno returning-customer \
  's/import Agent/&, MadeUp/' 's/\.get_user_memories(/.made_up(/' 's/num_history_runs=/made_up=/'
check openrouter-sdk private-streaming \
  's|^import { OpenRouter|/* @ts-ignore */\n&, MadeUp|' 's/\.send(/.madeUp(/' 's/dataCollection:/madeUp:/'

exit "$failed"
