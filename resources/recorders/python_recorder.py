"""Usage: python_recorder.py PROGRAM N ENTRY run|record. ENTRY may be empty."""
from __future__ import annotations

import builtins
import collections
import dis
import importlib
import io
import itertools
import json
import sys
import traceback
from types import FrameType
from typing import Any, Dict, Iterator, TextIO

PROGRAM, SIZE, ENTRY, JOB = sys.argv[1:]
MOST_ITEMS = 100
CONTAINERS = (list, tuple, set, frozenset, dict, collections.deque)
YIELDS = ("YIELD_VALUE", "YIELD_FROM", "RESUME")


def is_data(value: Any) -> bool:
    return (value is None or isinstance(value, (int, float, str) + CONTAINERS)
            or type(value).__name__ in ("ndarray", "array", "int64"))


def encode(value: Any, depth: int = 0) -> Any:
    identity = 0 if isinstance(value, (tuple, frozenset)) else id(value)
    if is_data(value) and hasattr(value, "tolist"):
        return encode(plain(value, tuple), depth)
    if type(value) is int and abs(value) < 2**53:
        return value
    if isinstance(value, str):
        return value[:MOST_ITEMS]
    if not isinstance(value, CONTAINERS) or depth > 3:
        short = value is None or isinstance(value, (bool, float))
        return {"word": repr(value) if short else f"<{type(value).__name__}>"}
    kind = "set" if isinstance(value, (set, frozenset)) else "list"
    items: Any = itertools.islice(value, MOST_ITEMS)
    if isinstance(value, dict):
        kind, items = "map", (part for key in items for part in (key, value[key]))
    return {kind: [encode(item, depth + 1) for item in items], "id": identity}


def plain(value: Any, sequence: Any = list) -> Any:
    """With every kind of sequence turned into one."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, CONTAINERS + (range, collections.abc.Iterator)):
        return sequence(plain(item, sequence) for item in value)
    return value


def variables(frame: FrameType) -> Iterator[tuple[str, Any]]:
    for name, value in {**frame.f_globals, **frame.f_locals}.items():
        if name.startswith("__"):
            continue
        if is_data(value):
            yield name, value
        elif type(value).__module__ == frame.f_globals["__name__"]:
            for field, held in {**vars(type(value)), **getattr(value, "__dict__", {})}.items():
                if is_data(held) and not field.startswith("__"):
                    yield f"{name}.{field}", held


class Recorder:
    def __init__(self) -> None:
        self.stream = open("recording", "w")
        self.frames: Dict[FrameType, int] = {}
        self.calls = 0
        self.seen: Dict[str, Any] = {}

    def emit(self, *event: Any) -> None:
        self.stream.write(json.dumps(event) + "\n")

    def changes(self, frame: FrameType) -> list[Any]:
        before, self.seen, changes = self.seen, {}, []
        for name, value in variables(frame):
            # Comparing texts is many times quicker than walking the values.
            self.seen[name] = now = (id(value), value if type(value) is int else repr(value))
            if before.pop(name, None) != now:
                changes.append([name, encode(value)])
        return changes + [[name, None] for name in before]

    def trace(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if event == "call":
            if code.co_filename != PROGRAM or code.co_name.endswith(("comp>", "expr>", "lambda>")):
                return None
            # A generator that resumes is the call that it was.
            if frame not in self.frames:
                caller = frame.f_back
                while caller is not None and caller not in self.frames:
                    caller = caller.f_back
                self.emit("call", self.frames[caller] if caller else -1, frame.f_lineno,
                          self.changes(frame), code.co_name.replace("<module>", ""),
                          code.co_varnames[:code.co_argcount])
                self.frames[frame] = self.calls
                self.calls += 1
        elif event == "line":
            self.emit("line", self.frames[frame], frame.f_lineno, self.changes(frame))
        elif event == "return":
            leaving = dis.opname[code.co_code[frame.f_lasti]]
            # An exception also leaves the frame, and that is no return.
            if leaving.startswith("RETURN"):
                self.emit("return", self.frames[frame], frame.f_lineno, self.changes(frame),
                          None if value is None else encode(value))
            if leaving not in YIELDS:
                del self.frames[frame]
        return self.trace


class Echo(io.TextIOWrapper):
    """The standard output, with a copy in the recording."""

    def __init__(self, output: TextIO, recorder: Recorder) -> None:
        super().__init__(output.buffer, "utf-8", write_through=True)
        self.recorder = recorder

    def write(self, text: str) -> int:
        self.recorder.emit("output", text)
        return super().write(text)


def import_as_leetcode_does() -> None:
    for name in "typing collections itertools functools math heapq bisect copy".split():
        module = importlib.import_module(name)
        for known, value in {name: module, **vars(module)}.items():
            if not known.startswith("_") and not hasattr(builtins, known):
                setattr(builtins, known, value)


def run(recorder: Recorder | None) -> Dict[str, Any]:
    with open(PROGRAM, encoding="utf-8") as source:
        code = compile(source.read(), PROGRAM, "exec")
    sys.argv = [PROGRAM, SIZE]
    scope: Dict[str, Any] = {"__name__": "solution" if ENTRY else "__main__"}
    import_as_leetcode_does()
    if ENTRY:
        # Whatever the file tries out for itself is not the run that was asked for.
        output, sys.stdout = sys.stdout, io.StringIO()
        exec(code, scope)
        sys.stdout = output
    sys.settrace(recorder.trace if recorder else None)
    try:
        if not ENTRY:
            exec(code, scope)
            return {}
        owner, _, name = ENTRY.rpartition(".")
        function = getattr(scope[owner](), name) if owner else scope[name]
        return {"returned": plain(function(int(SIZE)))}
    finally:
        sys.settrace(None)


def main() -> None:
    recorder = Recorder() if JOB == "record" else None
    if recorder:
        sys.stdout = Echo(sys.stdout, recorder)
    result: Dict[str, Any] = {}
    try:
        result = run(recorder)
    except SyntaxError as error:
        result = {"error": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    except Exception as error:
        lines = [at.lineno for at in traceback.extract_tb(error.__traceback__)
                 if at.filename == PROGRAM]
        result = {"error": f"{type(error).__name__}: {error}", "line": lines[-1] if lines else 0}
    finally:
        if recorder:
            recorder.stream.flush()
        with open("result.json", "w") as file:
            json.dump(result, file, default=str)


main()
