"""The package's structs, signatures and constants are those that the C compiler sees."""

import ctypes
import os
import re
import runpy
import unittest

from shipped import SOURCE, hitloom

os.environ["CC"] = os.environ["HITLOOM_CC"]
FACTS = runpy.run_path(SOURCE / "build-aux" / "abi.py")["read_facts"](SOURCE / "src" / "lib")
STRUCTS = {name: it for name, it in vars(hitloom._structs).items() if name.startswith("Hitloom")}
PLAIN = {"void": None, "HitloomDrawFunc": hitloom._structs.DrawFunc, "size_t": ctypes.c_size_t}


def allowed(c_type):
    """The ctypes types that may stand for a C type."""
    c_type = c_type.replace("const ", "").strip()
    if array := re.fullmatch(r"char \[(\d+)\]", c_type):
        return [ctypes.c_char * int(array[1])]
    if c_type.endswith("*"):
        target = c_type[:-1].strip()
        if target in ("char", "uint8_t", "void"):
            return [ctypes.c_char_p, ctypes.c_void_p]
        return [ctypes.c_void_p, *map(ctypes.POINTER, allowed(target))]
    if c_type in PLAIN | STRUCTS:
        return [(PLAIN | STRUCTS)[c_type]]
    if c_type.startswith("Hitloom"):
        return allowed(FACTS.get(f"type {c_type}", "struct"))
    if c_type.startswith("struct"):
        return []
    return [getattr(ctypes, "c_" + c_type.removesuffix("_t"))]


def field_types(struct):
    types = {}
    for name, c_type in (pair for sort in struct.mro() for pair in vars(sort).get("_fields_", [])):
        types |= field_types(c_type) if name.startswith("_") else {name: c_type}
    return types


class Layouts(unittest.TestCase):
    def test_structs(self):
        for name, struct in STRUCTS.items():
            sort, size = FACTS[f"struct {name}"].split(", size ")
            self.assertEqual(issubclass(struct, hitloom._structs.Growable), sort == "grows", name)
            # The library's struct may have grown since, by fields that begin at the end of ours.
            ours, theirs = field_types(struct), {}
            for thing, fact in FACTS.items():
                if thing.startswith(f"field {name}."):
                    theirs[thing.split(".")[1]] = fact.split(" at ")
            later = [int(offset) for field, (_, offset) in theirs.items() if field not in ours]
            self.assertFalse(later and sort == "frozen", name)
            self.assertEqual(ctypes.sizeof(struct), min([int(size), *later]), name)
            for field, c_type in ours.items():
                self.assertEqual(getattr(struct, field).offset, int(theirs[field][1]), field)
                self.assertIn(c_type, allowed(theirs[field][0]), f"{name}.{field}")

    def test_signatures(self):
        for name, ours in hitloom._native.SIGNATURES.items():
            theirs = re.split(r" \(|, ", FACTS[f"function hitloom_{name}"].rstrip(")"))
            theirs = theirs[:1] if theirs[1:] == ["void"] else theirs
            self.assertEqual(len(ours), len(theirs), name)
            for c_type, declared in zip(ours, theirs):
                self.assertIn(c_type, allowed(declared), name)

    def test_constants(self):
        prefixes = {"Status": "ERROR_", "Relation": ""}
        for name in ("Test", "Response", "Side", "Draw", "Phase"):
            prefixes[name] = name.upper() + "_"
        ours = {name: getattr(hitloom._motion, name) for name in ("CELL_ID", "TILE_NOT_SOLID")}
        ours |= {it.__name__.upper(): i for i, it in enumerate(hitloom._shapes.SHAPE_TYPES)}
        for enum, prefix in prefixes.items():
            ours |= {prefix + member.name: member.value for member in getattr(hitloom, enum)}
        self.assertEqual(ours, {name: int(FACTS[f"constant HITLOOM_{name}"]) for name in ours})


if __name__ == "__main__":
    unittest.main()
