"""The numbers and the structs of chouine.h, read from the header itself."""

import ctypes
import re
from typing import Any

SCALARS = {
    name: getattr(ctypes, f"c_{name.removesuffix('_t')}")
    for name in ("int32_t", "uint32_t", "int64_t", "uint64_t", "double")
}


class Header:
    def __init__(self, text: str) -> None:
        text = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        self.numbers: dict[str, int] = {}
        self.types: dict[str, Any] = dict(SCALARS)
        for members in re.findall(r"enum \{(.*?)\}", text, re.DOTALL):
            number = -1
            for name, given in re.findall(r"CHOUINE_(\w+)(?: = (-?\d+))?", members):
                self.numbers[name] = number = int(given or number + 1)
        for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.DOTALL):
            fields = [
                self._field(kind, each)
                for kind, names in re.findall(r"(\w+) (.*?);", body)
                for each in names.split(",")
            ]
            self.types[name] = type(name, (ctypes.Structure,), {"_fields_": fields})

    def _field(self, kind: str, declarator: str) -> tuple[str, Any]:
        made = self.types[kind]
        for size in reversed(re.findall(r"\[(.*?)\]", declarator)):
            made *= eval(size.replace("CHOUINE_", ""), dict(self.numbers))
        return declarator.partition("[")[0].strip(), made

    def layouts(self) -> dict[str, object]:
        """By each struct's short name. No struct holds a pointer, so WebAssembly lays them out as this machine does."""
        structs = {name: made for name, made in self.types.items() if name not in SCALARS}
        return {name.removeprefix("chouine_"): _layout(made) for name, made in structs.items()}


def _layout(made: Any) -> object:
    """A scalar is named as DataView names it."""
    if issubclass(made, ctypes.Structure):
        fields = [[name, getattr(made, name).offset, _layout(kind)] for name, kind, *_bits in made._fields_]
        return {"size": ctypes.sizeof(made), "fields": fields}
    if issubclass(made, ctypes.Array):
        array: Any = made
        return {"length": array._length_, "step": ctypes.sizeof(array._type_), "item": _layout(array._type_)}
    return dict(zip(SCALARS.values(), ("Int32", "Uint32", "BigInt64", "BigUint64", "Float64"), strict=True))[made]
