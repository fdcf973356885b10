"""The module's calls, its layouts and its declarations."""

import json
import re
import unittest

from outside import SOURCE, attempt, copy_pair, needs
from package import WASM_CC, GameCase

LAYOUTS = """
import * as S from './node_modules/hitloom/structs.js';
import {STATUSES} from './node_modules/hitloom/native.js';
const structs = Object.entries(S).filter(([, type]) => type.layout);
console.log(JSON.stringify([Object.fromEntries(structs), {...S.NAMES, status: STATUSES}]));
"""
EXPORTS = """
import {readFileSync} from 'node:fs';
import * as hitloom from 'hitloom';
await hitloom.init();
const sheet = new hitloom.Sheet(readFileSync('fighter.hitloom.json', 'utf8'));
const members = (value) => [value, Object.getPrototypeOf(value)]
  .flatMap(Object.getOwnPropertyNames).filter((name) => name !== 'constructor');
const [frame, map] = [sheet.frame(0), new hitloom.TileMap([], {tileSize: {x: 1, y: 1}})];
console.log(JSON.stringify([Object.keys(hitloom), {
  Sheet: members(sheet), Animation: members(sheet.animations[0]), TileMap: members(map),
  World: members(new hitloom.World()), Frame: Object.keys(frame), Box: Object.keys(frame.boxes[0]),
}]));
"""
ENUM_PREFIXES = {"test": "TEST_", "shape": "", "relation": "", "rotated": "ROTATED_",
                 "response": "RESPONSE_", "phase": "PHASE_", "role": "DRAW_", "status": "ERROR_"}


def layout_claims(structs):
    for name, struct in structs.items():
        yield f"sizeof(Hitloom{name}) == {struct['size']}"
        for field in struct["layout"]:
            member = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), field["name"])
            yield f"offsetof(Hitloom{name}, {member}) == {field['offset']}"
            yield f"sizeof(((Hitloom{name} *)0)->{member}) == {field['type']['size']}"


def enum_claims(enums):
    for enum, names in enums.items():
        for index, name in enumerate(names):
            if name not in (None, "ok"):
                constant = ENUM_PREFIXES[enum] + name.upper().replace("-", "_")
                yield f"HITLOOM_{constant} == {1 << index if enum == 'role' else index}"


class Module(GameCase):
    def test_the_calls(self):
        printed = self.run_here("node", "--expose-gc", "calls.js")
        self.assertGreater(int(re.search(r"pass (\d+)", printed)[1]), 10)

    def test_it_imports_nothing_and_exports_what_is_called(self):
        imports, exports = self.evaluate("""
            import {readFileSync} from 'node:fs';
            const {Module} = WebAssembly;
            const module = new Module(readFileSync('node_modules/hitloom/hitloom.wasm'));
            console.log(JSON.stringify([Module.imports(module), Module.exports(module)]));""")
        self.assertEqual(imports, [])
        code = "".join(path.read_text() for path in self.package.glob("*.js"))
        self.assertEqual({export["name"] for export in exports},
                         {"_initialize", *re.findall(r"\bc\.(\w+)", code)})

    def test_layouts_and_enums_are_the_compilers(self):
        structs, enums = self.evaluate(LAYOUTS)
        self.assertIn("Contact", structs)
        copy_pair(self.folder)
        claims = [*layout_claims(structs), *enum_claims(enums)]
        (self.folder / "claims.c").write_text('#include "hitloom.h"\n' + "".join(
            f"_Static_assert({claim}, {json.dumps(claim)});\n" for claim in claims))
        self.run_here(WASM_CC, "--target=wasm32-wasi", "-fsyntax-only", "claims.c")

    def test_the_declarations_name_what_the_module_has(self):
        text = (self.package / "hitloom.d.ts").read_text()
        exports, members = self.evaluate(EXPORTS)
        self.assertCountEqual(re.findall(r"^export (?:function|class) (\w+)", text, re.M), exports)
        for name, found in members.items():
            body = re.search(rf"^export \w+ {name} {{\n(.*?)^}}", text, re.M | re.S)[1]
            declared = set(re.findall(r"^  (?:readonly )?(\w+)[:(]", body, re.M))
            self.assertCountEqual(declared - {"constructor"}, found, name)

    @needs("tsc")
    def test_a_strictly_typed_game_compiles_and_runs(self):
        result = attempt("tsc", "--strict", "--target", "es2022", "--module", "node16",
                         "--skipDefaultLibCheck", "usage.ts", cwd=self.folder)
        self.assertEqual((result.returncode, result.stdout), (0, ""))
        self.assertEqual(self.run_here("node", "usage.js"), "fist 2 12 begin 0.25 true\n")

    def test_the_manual_names_every_export(self):
        manual = (SOURCE / "docs" / "web.md").read_text()
        for name in self.evaluate(EXPORTS)[0]:
            self.assertRegex(manual, rf"`(new )?{name}\b")


if __name__ == "__main__":
    unittest.main()
