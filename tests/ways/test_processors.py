"""hitloom.c, with no flag against fused multiply-adds, answers as the project's own build does."""

import csv
import json
import unittest
from pathlib import Path

from PIL import Image

from outside import BUILD, SOURCE, OutsideCase, copy_pair, needs, new_folder, output_of

ORACLE = SOURCE.parent / "shared" / "oracle"
ARM_CC, QEMU = "aarch64-linux-gnu-gcc", "qemu-aarch64"
RELATIONS = ["apart", "touching", "overlapping"]
CPU_INFO = Path("/proc/cpuinfo")

needs_fma = unittest.skipUnless(
    CPU_INFO.exists() and "fma" in CPU_INFO.read_text().split(), "no x86 processor with FMA"
)
needs_oracle = unittest.skipUnless(ORACLE.is_dir(), "no ../shared/oracle")


def own_digest():
    return output_of(BUILD / "tests" / "ways" / "ways-digest")


def build(folder, compiler, *programs):
    """In GNU C, where GCC fuses by default, as clang always does."""
    warnings = ["-Wall", "-Wextra", "-Werror"]
    output_of(*compiler, "-std=gnu11", *warnings, "-c", "hitloom.c", cwd=folder)
    for name in programs:
        source = SOURCE / "tests" / "ways" / f"{name}.c"
        output_of(*compiler, "-I.", source, "hitloom.o", "-lm", "-o", name, cwd=folder)


def read_table(name):
    with open(ORACLE / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


class Native(OutsideCase):
    def setUp(self):
        super().setUp()
        copy_pair(self.folder)

    def digest_by(self, *compiler):
        build(self.folder, compiler, "digest")
        return self.run_here("./digest")

    def test_the_digest_has_hits_and_misses(self):
        rows = [line.split() for line in own_digest().splitlines()]
        self.assertEqual([row[0] for row in rows], ["pairs", "turned", "masks", "sweeps", "world"])
        for name, hits, cases, _ in rows:
            self.assertTrue(0.1 < int(hits) / int(cases) < 0.9, f"{name}: {hits} of {cases}")

    @needs("gcc")
    @needs_fma
    def test_gcc(self):
        self.assertEqual(self.digest_by("gcc", "-O2", "-mfma"), own_digest())

    @needs("clang")
    @needs_fma
    def test_clang_and_that_the_pragma_matters(self):
        self.assertEqual(self.digest_by("clang", "-mfma"), own_digest())
        source = self.folder / "hitloom.c"
        source.write_text(source.read_text().replace("FP_CONTRACT OFF", "FP_CONTRACT ON"))
        self.assertNotEqual(self.digest_by("clang", "-mfma"), own_digest())


@needs(ARM_CC, QEMU)
class Aarch64(OutsideCase):
    @classmethod
    def setUpClass(cls):
        cls.programs = new_folder(cls.addClassCleanup)
        copy_pair(cls.programs)
        build(cls.programs, [ARM_CC, "-O2", "-static"], "digest", "oracle")

    def ask(self, sheet, questions, *pixels):
        (self.folder / "sheet").write_text(json.dumps({"hitloom": 1, **sheet}))
        command = [QEMU, self.programs / "oracle", "sheet", *pixels]
        answers = self.run_here(*command, input="\n".join(questions)).splitlines()
        self.assertEqual(len(answers), 2000)
        return [answer.split() for answer in answers]

    def test_digest(self):
        self.assertEqual(self.run_here(QEMU, self.programs / "digest"), own_digest())

    @needs_oracle
    def test_shapes_table(self):
        rows = read_table("shapes.tsv")
        frames = [
            {"name": str(index), "shapes": [{kind: [float(number) for number in numbers]}]}
            for index, (kind, *numbers) in enumerate(row[k].split() for row in rows for k in "ab")
        ]
        questions = [f"{2 * i} 0 0 0 {2 * i + 1} 0 0 0" for i in range(len(rows))]
        for row, (relation, gap) in zip(rows, self.ask({"frames": frames}, questions)):
            self.assertEqual(RELATIONS[int(relation)], row["relation"], row)
            self.assertAlmostEqual(float(gap), float(row["gap"]), delta=1e-8, msg=row)

    def write_atlas(self, names):
        """Returns the frames and the size. Origins are halfway across, so flips stay in place."""
        images = [Image.open(ORACLE / "sprites" / name).convert("RGBA") for name in names]
        size = max(image.width for image in images), sum(image.height for image in images)
        atlas, frames, top = Image.new("RGBA", size), [], 0
        for name, image in zip(names, images):
            atlas.paste(image, (0, top))
            region = [0, top, *image.size]
            frames.append({"name": name, "region": region, "origin": [image.width / 2, 0]})
            top += image.height
        (self.folder / "rgba").write_bytes(atlas.tobytes())
        return frames, size

    @needs_oracle
    def test_masks_table(self):
        rows = read_table("masks.tsv")
        names = sorted({row[side] for row in rows for side in "ab"})
        frames, size = self.write_atlas(names)

        def place(name, left, top, flip):
            index = names.index(name)
            return f"{index} {int(left) + frames[index]['origin'][0]} {top} {flip} "

        questions = [
            place(r["a"], 0, 0, r["flip_a"]) + place(r["b"], r["dx"], r["dy"], r["flip_b"])
            for r in rows
        ]
        sheet = {"images": [{"file": "atlas.png"}], "frames": frames}
        for row, answer in zip(rows, self.ask(sheet, questions, "rgba", *map(str, size))):
            self.assertEqual(answer, [row["overlap"], row["count"]], row)


if __name__ == "__main__":
    unittest.main()
