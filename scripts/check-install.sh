#!/usr/bin/env bash
# Installs liftbench as users do, from a tarball and from git, and uses it far from this checkout.
# Each argument is a folder with a node and an npm to do that with.
set -euo pipefail

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tarball=$scratch/$(npm pack --silent --pack-destination "$scratch" "$repository")

use() {
  liftbench demo --out demo 2>/dev/null | grep '^ADOPT (recorded replies)' >/dev/null
  grep -q 'id="transcript-0"' demo/report.html

  git init --quiet
  liftbench init >/dev/null 2>&1
  liftbench run --repeats 1 --out starter >/dev/null 2>&1
  [[ $(grep -c '"outcome":"pass"' starter/trials.jsonl) == 2 ]]

  echo '{models: {m: {provider: simulated}}, tasks: [builtin:all]}' >suite.yaml
  [[ $(liftbench list tasks -c suite.yaml | wc -l) -gt 30 ]]
  liftbench check --offline -c suite.yaml --gradings 1 --task 'ts-last-page,py-last-page,chat-*' >check.log ||
    { cat check.log && false; }
}

count=0
for bin in "$@"; do
  checks=()
  for source in "$tarball" "git+file://$repository"; do
    prefix="$scratch/an install $((++count))"
    (
      export PATH=$prefix/bin:$bin:$PATH
      npm install --global --silent --prefix "$prefix" "$source"
      installed=$prefix/lib/node_modules/liftbench
      [[ ! -L $installed && ! -e $installed/node_modules ]]
      # npm leaves some names out of a package, and the suite must not need any of them.
      diff -rq "$repository/scenarios/suite" "$installed/scenarios/suite"
      diff -rq --exclude .gitignore "$repository/fixtures" "$installed/fixtures"
      mkdir "$prefix/project" && cd "$prefix/project"
      use
      echo "Node $(node --version), from ${source##*/}: $(du -sm --apparent-size "$installed" | cut -f1) MB, and it works."
    ) &
    checks+=($!)
  done
  for check in "${checks[@]}"; do wait "$check"; done
done
