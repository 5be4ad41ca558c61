#!/usr/bin/env bash
# Points the tag vMAJOR of origin at the release TAG, unless that major has a later release.
set -euo pipefail

tag=${1:?usage: $0 TAG}
version=$(git show "refs/tags/$tag:package.json" | node -p 'JSON.parse(fs.readFileSync(0)).version')
if [[ $tag != "v$version" || ! $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
  echo "The tag is $tag, and its package.json says $version. Release vMAJOR.MINOR.PATCH, the same in both." >&2
  exit 1
fi

major=${tag%%.*}
latest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9.]+$' | tail -n 1)
if [[ $latest != "$tag" ]]; then
  echo "$major stays, since $latest is later."
  exit 0
fi
git push --force origin "$(git rev-parse "refs/tags/$tag^{commit}"):refs/tags/$major"
