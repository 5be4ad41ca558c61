# shellcheck shell=bash
# Sourced by the scripts that need Ollama only while they run.

# start_ollama LOG COMMAND...
# Runs COMMAND until this script exits, and sets $address to its HOST:PORT.
# COMMAND must ask for port 0, so that Ollama takes a free one and logs which.
start_ollama() {
  local log=$1 deadline=$((SECONDS + 60))
  shift
  : >"$log"
  "$@" >"$log" 2>&1 &
  server=$!
  trap 'kill "$server" 2>/dev/null && wait "$server" || true' EXIT
  until [[ $(<"$log") =~ Listening\ on\ (127\.0\.0\.1:[0-9]+) ]]; do
    if ! kill -0 "$server" 2>/dev/null || ((SECONDS > deadline)); then
      cat "$log" >&2
      echo "Ollama did not start" >&2
      exit 1
    fi
    sleep 0.1
  done
  # shellcheck disable=SC2034
  address=${BASH_REMATCH[1]}
}
