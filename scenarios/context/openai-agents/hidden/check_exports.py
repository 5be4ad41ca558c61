"""Rejects names that `agents` does not have. Its module-level __getattr__ makes type checkers accept any."""

import ast
import importlib.util
import pkgutil
import sys
from pathlib import Path

package = Path(importlib.util.find_spec("agents").origin)
known = {module.name for module in pkgutil.iter_modules([str(package.parent)])} | {"*"}
for node in ast.walk(ast.parse(package.read_bytes())):
    if isinstance(node, ast.alias):
        known.add(node.asname or node.name)
    elif isinstance(node, ast.FunctionDef):
        known.add(node.name)

for node in ast.walk(ast.parse(Path(sys.argv[1]).read_bytes())):
    if isinstance(node, ast.ImportFrom) and node.module == "agents":
        for alias in node.names:
            if alias.name not in known:
                sys.exit(f"{sys.argv[1]}:{alias.lineno}: error: Module `agents` has no member `{alias.name}`")
