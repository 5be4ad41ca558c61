# Starts Serena on the workspace in $1. HOME is the trial's own, so no trial inherits another's index.
set -e
mkdir -p "$HOME/.serena"
cat >"$HOME/.serena/serena_config.yml" <<CONFIG
agent_interface: tools
web_dashboard: false
# Nobody is there to answer a question, and a trial has no later session to leave notes for.
base_modes: [editing, no-onboarding, no-memories]
ls_specific_settings:
  typescript:
    ls_path: "$PWD/.tools/node_modules/.bin/typescript-language-server"
projects: []
CONFIG
export SERENA_USAGE_REPORTING=false
exec .tools/python/bin/serena start-mcp-server --context ide --project "$1"
