"""Runs inside gdb, which has loaded the program. NQ_SOURCE names its file, NQ_SIZE is n."""
from __future__ import annotations

import itertools
import json
import os
import struct
from typing import Any, Dict, Iterator

import gdb

SOURCE = os.environ["NQ_SOURCE"]
# Fixed arrays are mostly far larger than what a run uses of them.
SHOWN = int(os.environ["NQ_SIZE"]) + 2
MOST_ITEMS = 64
SCALARS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR)


def scalar(number: int, kind: gdb.Type) -> Any:
    if kind.code == gdb.TYPE_CODE_BOOL:
        return number != 0
    if kind.sizeof == 1 and 32 <= number < 127:
        return chr(number)
    return number if abs(number) < 2**53 else {"word": hex(number)}


class Values:
    """Turns the program's memory into the stream's values."""

    def __init__(self) -> None:
        self.arrays: Dict[tuple[int, int], int] = {}
        self.heap = range(0)

    def read(self, address: int, layout: str) -> tuple[int, ...]:
        memory = gdb.selected_inferior().read_memory(address, struct.calcsize(layout))
        return struct.unpack(layout, memory)

    def length_at(self, address: int, item: gdb.Type) -> int:
        """A pointer has no length, but the array or the heap block that it points to has."""
        if address not in self.heap:
            with open(f"/proc/{gdb.selected_inferior().pid}/maps") as maps:
                for line in (line for line in maps if "[heap]" in line):
                    self.heap = range(*(int(end, 16) for end in line.split()[0].split("-")))
        if address in self.heap:
            return int(((self.read(address - 8, "Q")[0] & ~15) - 8) // item.sizeof)
        return self.arrays.get((address, item.sizeof), 0)

    def array(self, address: int, item: gdb.Type, length: int, depth: int) -> Any:
        if item.code in SCALARS:
            length = min(length, SHOWN if depth > 0 else MOST_ITEMS)
            layout = str(length) + {1: "b", 2: "h", 4: "i", 8: "q"}[item.sizeof]
            items = [scalar(number, item) for number in self.read(address, layout)]
            while len(items) > SHOWN and items[-1] == items[-2]:
                items.pop()
        else:
            first = gdb.Value(address).cast(item.pointer())
            every = (self.encode(first[i], depth + 1) for i in range(min(length, SHOWN)))
            items = list(itertools.takewhile(lambda value: value is not None, every))
        return {"list": items, "id": address}

    def container(self, value: gdb.Value, depth: int) -> Any:
        printer: Any = gdb.default_visualizer(value)
        hint = printer.display_hint() if hasattr(printer, "display_hint") else None
        if hint == "string":
            text = printer.to_string()
            return text.value().string(errors="replace", length=min(text.length, MOST_ITEMS))
        if not hasattr(printer, "children"):
            return None
        name = str(value.type.strip_typedefs()).split("<")[0]
        kind = "map" if hint == "map" else "set" if name.endswith("set") else "list"
        items = [item if isinstance(item, int) else self.encode(item, depth + 1)
                 for _, item in itertools.islice(printer.children(), 4 * SHOWN)]
        return {kind: items, "id": int(value.address or 0)}

    def encode(self, value: gdb.Value, depth: int = 0) -> Any:
        """None for what cannot be shown."""
        kind = value.type.strip_typedefs()
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            return self.encode(value.referenced_value(), depth)
        if kind.code in SCALARS:
            return scalar(int(value), kind)
        if depth > 3 or kind.code not in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR):
            return self.container(value, depth) if depth <= 3 else None
        item = kind.target().strip_typedefs()
        if kind.code == gdb.TYPE_CODE_PTR:
            item = value.dereference().type.strip_typedefs() if item.sizeof == 0 else item
            length = self.length_at(int(value), item)
            return self.array(int(value), item, length, depth) if length > 0 else None
        length = self.arrays[int(value.address), item.sizeof] = kind.sizeof // item.sizeof
        return self.array(int(value.address), item, length, depth)

    def named(self, name: str, value: gdb.Value) -> Iterator[tuple[str, Any]]:
        """A variable, or else the fields of the object that it is or points to."""
        held = value
        while held.type.strip_typedefs().code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF):
            held = held.referenced_value()
            if held.type.strip_typedefs().code != gdb.TYPE_CODE_STRUCT:
                break
        kind = held.type.strip_typedefs()
        if kind.code != gdb.TYPE_CODE_STRUCT or str(kind.unqualified()).startswith("std::"):
            yield name, self.encode(value)
            return
        for field in kind.fields():
            if field.name and not field.is_base_class and not field.name.startswith("_"):
                prefix = "" if name == "this" else name + "."
                yield prefix + field.name, self.encode(held[field])


class Call:
    def __init__(self, stack_pointer: int, line: int) -> None:
        self.stack_pointer = stack_pointer
        self.line = line
        self.number = -1


class Recorder:
    def __init__(self, table: gdb.Symtab) -> None:
        self.stream = open("recording", "w", buffering=1)
        self.output = open("output", encoding="utf-8", errors="replace")
        self.values = Values()
        self.stack: list[Call] = []
        self.calls = 0
        self.seen: Dict[str, Any] = {}
        self.globals = [symbol for block in (table.global_block(), table.static_block())
                        for symbol in block if symbol.is_variable and symbol.symtab
                        and symbol.symtab.filename == table.filename]

    def emit(self, *event: Any) -> None:
        self.stream.write(json.dumps(event) + "\n")

    def changes(self, frame: gdb.Frame, line: int) -> list[Any]:
        symbols: list[gdb.Symbol] = []
        block: Any = frame.block()
        while not block.is_static:
            # Before its declaration has run, a variable holds rubbish.
            symbols[:0] = [symbol for symbol in block
                           if symbol.is_argument or symbol.is_variable and symbol.line < line]
            block = block.superblock
        now: Dict[str, Any] = {}
        for symbol in self.globals + symbols:
            try:
                if not symbol.name.startswith("__") and symbol.name != "argv":
                    now.update(self.values.named(symbol.name, symbol.value(frame)))
            except (gdb.error, ArithmeticError, LookupError, TypeError, ValueError):
                continue
        before, self.seen = self.seen, now
        return [[name, now.get(name)] for name in {**now, **before}
                if before.get(name) != now.get(name)]

    def catch_up(self, stack_pointer: int) -> None:
        """Tells what has been printed, and which calls have returned, since the last stop."""
        if text := self.output.read():
            self.emit("output", text)
        while self.stack and stack_pointer >= self.stack[-1].stack_pointer:
            call = self.stack.pop()
            if call.number >= 0:
                self.emit("return", call.number, call.line, [], None)

    def stop(self, line: int, is_entry: bool) -> None:
        frame = gdb.newest_frame()
        stack_pointer = int(frame.read_register("sp"))
        self.catch_up(stack_pointer)
        if is_entry:
            self.stack.append(Call(stack_pointer, line))
        if not self.stack or self.stack[-1].line == line:
            return
        call = self.stack[-1]
        # Only now, past its prologue, does a call have its arguments.
        if call.number < 0:
            caller = max((outer.number for outer in self.stack), default=-1)
            name = (frame.name() or "").replace("operator()", "lambda").split("(")[0]
            parameters = [symbol.name for symbol in function_at(frame.pc()) if symbol.is_argument]
            self.emit("call", caller, line, self.changes(frame, line), name.split("::")[-1],
                      parameters)
            call.number = self.calls
            self.calls += 1
        call.line = line
        self.emit("line", call.number, line, self.changes(frame, line))


def function_at(address: int) -> Any:
    block: Any = gdb.block_for_pc(address)
    while block.function is None:
        block = block.superblock
    return block


class Stop(gdb.Breakpoint):
    def __init__(self, recorder: Recorder, address: int, line: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.recorder, self.line = recorder, line
        self.is_entry = function_at(address).start == address

    def stop(self) -> bool:
        self.recorder.stop(self.line, self.is_entry)
        return False


def main() -> None:
    gdb.execute("starti")
    table: Any = gdb.decode_line(f"{SOURCE}:1")[1][0].symtab
    recorder = Recorder(table)
    for address, line in {entry.pc: entry.line for entry in table.linetable()
                          if entry.line > 0}.items():
        name = function_at(address).function.name
        if not name.startswith(("_GLOBAL_", "__static_init")) and "::~" not in name:
            Stop(recorder, address, line)
    gdb.execute("continue")
    # After a crash the program is still there, and its calls have not returned.
    recorder.catch_up(0 if gdb.selected_inferior().pid else 2**64)


main()
