#!/bin/sh
# Type-checks a program against the packages in .venv, without running it. The last line is the first error.
set -eu

[ -f "$1" ] || { echo "$1 was not written"; exit 1; }

# A copy is checked, so that the program cannot switch the check off.
trap 'rm -f _checked.py' EXIT
sed -E 's/#[[:space:]]*(type|ty):[[:space:]]*ignore/#/g; s/@(typing\.)?no_type_check//' "$1" >_checked.py

if report=$(.venv/bin/ty check --config-file ty.toml --python .venv --output-format concise \
  --exit-zero-on-warning _checked.py 2>&1); then
  echo "$1 type-checks"
else
  report=$(printf '%s\n' "$report" | sed "s|^_checked\.py|$1|")
  printf '%s\n' "$report"
  printf '%s\n' "$report" | grep -m 1 'error\[' || true
  exit 1
fi
