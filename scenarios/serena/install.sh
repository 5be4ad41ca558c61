# Installs Serena and its language server once. Left to itself, it would download the latter in every trial.
set -e
python3 -m venv .tools/python
.tools/python/bin/pip install --quiet serena-agent==2.1.0
npm install --silent --prefix .tools typescript@5.9.3 typescript-language-server@5.1.3
echo '*' >.tools/.gitignore
