"""Prints pip constraints that hold each dependency in pyproject.toml at its lower bound."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
extras = project["optional-dependencies"]
pinned_for_tests = {requirement.partition("==")[0] for requirement in extras["dev"] if "==" in requirement}
for requirement in [*project["dependencies"], *extras["evaluate"], *extras["train"]]:
    if (bound := re.match(r"([\w.-]+)>=([\w.]+)", requirement)) and bound[1] not in pinned_for_tests:
        print(f"{bound[1]}=={bound[2]}")
