#!/usr/bin/env bash
# Installs llama.cpp and a small instruct model into DIR for serve.sh. Safe to rerun or interrupt.
# 3B is SmolLM3, a download of 6 GB. Only Ollama serves it, so it comes without llama.cpp.
set -euo pipefail

# The download follows the main branch, so the hashes are what pins a model: those of its config and its weights.
declare -A pins=(
  [135M]='8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'
  [360M]='224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e'
  [1.7B]='994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8'
)
size=${2:-135M}

if [[ $# -lt 1 || ($size != 3B && -z ${pins[$size]:-}) ]]; then
  echo "usage: $0 DIR [135M|360M|1.7B|3B]" >&2
  exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p -- "$1"
dir=$(cd -- "$1" && pwd)

if [[ $size == 3B ]]; then
  name=smollm3
  llama=
  model=HuggingFaceTB/SmolLM3-3B
  checksums="c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1  config.json
7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005  tokenizer.json
e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd  model-00001-of-00002.safetensors
6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43  model-00002-of-00002.safetensors"
else
  name=smollm2
  llama='llama.cpp=9222=cpu_*'
  model=HuggingFaceTB/SmolLM2-$size-Instruct
  checksums="${pins[$size]% *}  config.json
9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c  tokenizer.json
${pins[$size]#* }  model.safetensors"
fi

# The stamp is written last and covers the recipe, so a changed pin or converter rebuilds DIR.
stamp=$(cat "$here/prepare.sh" "$here/convert.py" - <<<"$size" | sha256sum)
is_ready() {
  [[ -z $llama || -x $dir/llama-env/bin/llama-server ]] &&
    [[ -f $dir/model.gguf && -f $dir/ready && $(<"$dir/ready") == "$stamp" ]]
}

exec 9>"$dir/prepare.lock"
flock 9
if is_ready; then
  echo "$dir is ready"
  exit 0
fi

for program in micromamba curl; do
  if ! command -v "$program" >/dev/null; then
    echo "$0 needs $program on PATH" >&2
    exit 1
  fi
done

create_env() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

work=$dir/prepare.tmp
rm -rf "$dir/ready" "$dir/llama-env" "$dir/model.gguf" "$work"
mkdir "$work"
trap 'rm -rf "$work"' EXIT

if [[ -n $llama ]]; then
  echo "Installing $llama"
  # A conda environment embeds its prefix, so it cannot be built aside and renamed.
  create_env "$dir/llama-env" "$llama"
fi

echo "Downloading $model"
while read -r _ file; do
  curl --fail --silent --show-error --location --retry 3 --output "$work/$file" \
    "${HF_ENDPOINT:-https://huggingface.co}/$model/resolve/main/$file"
done <<<"$checksums"
(cd "$work" && sha256sum --check --quiet <<<"$checksums")

echo "Converting to GGUF"
create_env "$work/python" python=3.12 gguf=0.17.1 numpy=2
"$work/python/bin/python" -I "$here/convert.py" "$work" "$work/model.gguf"
mv "$work/model.gguf" "$dir/model.gguf"
echo "$name" >"$dir/name"

echo "$stamp" >"$work/ready"
mv "$work/ready" "$dir/ready"
echo "$dir is ready"
