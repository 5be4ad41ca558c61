#!/bin/sh
# Type-checks a program against the packages in node_modules, without running it. The last line is the first error.
set -eu

[ -f "$1" ] || { echo "$1 was not written"; exit 1; }

# A copy is checked, so that the program cannot switch the check off.
trap 'rm -f _checked.mts' EXIT
sed -E 's/@ts-(ignore|nocheck|expect-error)//g' "$1" >_checked.mts

if report=$(node_modules/.bin/tsc --project typecheck.json --pretty false 2>&1); then
  echo "$1 type-checks"
else
  report=$(printf '%s\n' "$report" | sed "s|^_checked\.mts|$1|")
  printf '%s\n' "$report"
  printf '%s\n' "$report" | grep -m 1 'error TS' || true
  exit 1
fi
