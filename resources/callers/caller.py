"""Usage: caller.py CALL imports|plain SIZE...  NQ_START, or else NQ_SOURCE, is the program."""
import builtins
import collections.abc
import contextlib
import json
import os
import sys
import types
from typing import Any

LEETCODES_MODULES = ("string re datetime collections heapq bisect copy math random statistics "
                     "itertools functools operator io sys json typing").split()


def import_as_leetcode_does() -> None:
    """As built-ins, so that they are not taken for the program's variables."""
    names = {}  # type: dict[str, Any]
    for module in LEETCODES_MODULES:
        exec("from {} import *".format(module), names)
    names.update((module, sys.modules[module]) for module in LEETCODES_MODULES)
    for name, value in names.items():
        vars(builtins).setdefault(name, value)


def as_json(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        value = value.items()
    if isinstance(value, collections.abc.Iterable) and not isinstance(value, str):
        return [as_json(item) for item in value]
    return value


def note(**content: Any) -> None:
    sys.stdout.flush()
    with open(1, "w", closefd=False) as output:
        output.write("\x1e" + json.dumps(content, default=str, separators=(",", ":")) + "\n")


def main() -> None:
    call, imports, *sizes = sys.argv[1:]
    path = os.environ.get("NQ_START") or os.environ["NQ_SOURCE"]
    if imports == "imports":
        import_as_leetcode_does()
    program = sys.modules["solution"] = types.ModuleType("solution")
    program.__file__ = path
    sys.argv = [path, sizes[0]]
    # A script that asks for more than there is, or exits, has still defined its functions.
    with open(path, "rb") as source, contextlib.suppress(EOFError, SystemExit):
        exec(compile(source.read(), path, "exec"), vars(program))
    function = eval("lambda n: " + call, vars(program))
    given = json.loads(os.environ.get("NQ_ARGUMENTS", "null"))
    for place, size in enumerate(sizes, 1):
        note(begins=int(size))
        if place == len(sizes):
            vars(builtins).get("_nq_start", tuple)()
        result = as_json(function(int(size) if given is None else given))
        vars(builtins).get("_nq_stop", tuple)()
        note(returned=result, argument=as_json(given[0]) if given else None)


main()
