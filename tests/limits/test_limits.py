"""Each limit is refused by name, by every way in, with 1 GiB of memory and little CPU time."""

import base64
import functools
import io
import json
import math
import resource
import struct
import subprocess
import unittest
import zlib

import gif_writer
import sff_writer
from aseprite_writer import Sprite, pack
from command import HITLOOM, CommandTest, frame, rect
from PIL import Image

GIB = 1 << 30
SIDE = 16384
CPU_SECONDS = 10
FILE = "input"
NEW = ("new", FILE, "-o", "out.hitloom.json", "--force")
INFO, TEST, TRACE = ("info", FILE), ("test", FILE), ("trace", FILE)
MEMORY = "not enough memory"


def cap(memory):
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def merge(to):
    return "export", "hero.hitloom.json", "--to", to, "-o", FILE, "--once"


def sheet(*frames, **keys):
    return json.dumps({"hitloom": 1, "images": [{"file": "page.png"}], "frames": frames, **keys})


def exported(*shapes, **keys):
    return json.dumps({"hitloom_export": 1, "frames": [frame("a", *shapes, **keys)]})


def scene(**keys):
    actor = {"name": "a", "file": "hero.hitloom.json", **keys}
    return json.dumps({"hitloom_scene": 1, "actors": [actor]})


def packer(*sizes, app="TexturePacker"):
    box = {"x": 0, "y": 0, "w": 1, "h": 1}
    frames = {f"f{i}": {"frame": box, "spriteSourceSize": box, "sourceSize": {"w": w, "h": h},
                        "trimmed": True} for i, (w, h) in enumerate(sizes)}
    return json.dumps({"frames": frames, "meta": {"image": "page.png", "app": app}})


def starling(*sizes):
    return "<TextureAtlas imagePath='page.png'>" + "".join(
        f"<SubTexture name='f{i}' x='0' y='0' width='1' height='1' frameX='0' frameY='0' "
        f"frameWidth='{w}' frameHeight='{h}'/>" for i, (w, h) in enumerate(sizes)
    ) + "</TextureAtlas>"


def libgdx(*sizes):
    return "page.png\nsize:8,8\n" + "".join(
        f"f{i}\nbounds:0,0,1,1\noffsets:0,0,{w},{h}\n" for i, (w, h) in enumerate(sizes))


def tileset(inside="", side=8, image="page.png"):
    return (f"<tileset firstgid='1' name='t' tilewidth='{side}' tileheight='{side}'>"
            f"<image source='{image}'/>{inside}</tileset>")


def tile_objects(objects):
    return tileset(f"<tile id='0'><objectgroup>{objects}</objectgroup></tile>")


def tile_map(data, compression="zlib", side=1):
    return (f"<map orientation='orthogonal' width='{side}' height='{side}' tilewidth='8' "
            f"tileheight='8'>{tileset()}<layer width='{side}' height='{side}'><data "
            f"encoding='base64' compression='{compression}'>{base64.b64encode(data).decode()}"
            "</data></layer></map>")


def air(*boxes, elements=1):
    lines = [f"Clsn2[{i}] = {box}\n" for i, box in enumerate(boxes)]
    return f"[Begin Action 0]\nClsn2: {len(boxes)}\n{''.join(lines)}" + "0,0, 0,0, 1\n" * elements


def jres(width, height):
    data = base64.b64encode(struct.pack("<BBHHH", 0x87, 4, width, height, 0) + bytes(4 * width))
    return json.dumps({"a": {"mimeType": "image/x-mkcd-f4", "data": data.decode()}})


def png(width, height, data=zlib.compress(b"\0"), kind=6):
    chunks = [b"IHDR" + struct.pack(">IIBB3x", width, height, 8, kind), b"IDAT" + data, b"IEND"]
    if kind == 3:
        chunks.insert(1, b"PLTE" + bytes(768))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks)


def encoded(kind, size, **keys):
    out = io.BytesIO()
    Image.new("RGB", size).save(out, kind, **keys)
    return out.getvalue()


def webp(width, height):
    """Lossless and of one colour, which takes no bits a pixel."""
    data = encoded("WEBP", (1, 1), lossless=True)
    return data[:21] + struct.pack("<I", width - 1 | height - 1 << 14) + data[25:]


def gif(width, height, frames=2):
    return gif_writer.gif((width, height), *[gif_writer.image("1")] * frames)


def aseprite(width, height, frames=1, cel=None):
    art = Sprite(width, height)
    layer = art.layer("Body")
    for i in range(frames):
        if cel is None:
            art.frame().fill(layer, (i, 0, 1, 1), (9, 9, 9, 255))
        else:
            art.frame().cel(layer, 2, cel)
    return art


def sff(*sizes, data=b"\x7f\1", kind=sff_writer.RLE8):
    sprites = [sff_writer.Sprite(0, i, size, data, format=kind) for i, size in enumerate(sizes)]
    return sff_writer.version_2([sff_writer.rgba(sff_writer.colors(1))], *sprites)


@functools.cache
def endless(gzip=False):
    """Deflated data that holds 2 GiB of zeros, and does not end there."""
    deflater = zlib.compressobj(wbits=31 if gzip else 15)
    first, block = (deflater.compress(bytes(1 << 20)) + deflater.flush(zlib.Z_FULL_FLUSH)
                    for _ in range(2))
    return first + block * 2048


def circle(count):
    return [round(1000 * turn(2 * math.pi * i / count), 2)
            for i in range(count) for turn in (math.cos, math.sin)]


class LimitCase(CommandTest):
    def setUp(self):
        super().setUp()
        self.draw("page.png", (8, 8), (0, 0, 8, 8))
        (self.folder / "hero.hitloom.json").write_text(sheet(frame("a", rect("body", 0, 0, 4, 4))))

    def check(self, pattern, arguments, content=b"", status=2, size=None, memory=GIB):
        """`content` is both the file and standard input. With `size`, zeros pad it to that."""
        content = content.encode() if isinstance(content, str) else content
        path = self.folder / FILE
        with self.subTest(arguments=arguments, content=content[:70], size=size):
            with path.open("wb") as file:
                file.write(content)
                file.truncate(size)
            with path.open("rb") as file:
                result = subprocess.run([HITLOOM, *arguments], cwd=self.folder, stdin=file,
                                        capture_output=True, text=True,
                                        preexec_fn=lambda: cap(memory))
            said = (result.stderr + result.stdout)[:600]
            self.assertEqual(result.returncode, status, said)
            self.assertRegex(said, pattern)

    def each(self, pattern, arguments, *contents, **keys):
        for content in contents:
            self.check(pattern, arguments, content, **keys)

    def in_batch(self, pattern, line, **keys):
        """A bad line gets an answer, so the command goes on."""
        self.check('{"error": ".*' + pattern, ("collide", "--batch"), line, status=0, **keys)

    def shape_in_batch(self, pattern, shape):
        self.in_batch(pattern, json.dumps({"a": {"shape": shape}, "b": {"file": "page.png"}}))

    def left_out(self, pattern, *contents):
        """An import goes on without a shape that no file could hold."""
        self.each("warning: .*" + pattern, NEW, *contents, status=0)


class Limits(LimitCase):
    def test_text_size(self):
        ways = [(INFO, sheet()), (TEST, scene()), (merge("tiled"), tileset()),
                (merge("air"), air())]
        ways += [(NEW, text) for text in (
            packer((1, 1)), packer((1, 1), app="aseprite"), starling((1, 1)), libgdx((1, 1)),
            tileset(), tile_map(b""), air(), jres(1, 1), "img`1`", exported())]
        for arguments, text in ways:
            for size in (64 << 20) + 1, GIB - 1:
                self.check("limit of 64 M", arguments, text + "\n" * 70000, size=size)
        self.check("limit of 16 MB", TRACE, '{"hitloom_trace": 1}\n{"tick": ', size=2 * GIB)
        self.in_batch("limit of 64 MB", "{", size=80 << 20)

    def test_nesting(self):
        for depth in 65, 200000:
            def deepen(text):
                return text[:-1] + ', "x-deep": ' + "[" * depth + "]" * depth + "}\n"

            tags = "<a>" * depth + "</a>" * depth
            header = '{"hitloom_trace": 1}'
            self.check("64 levels", INFO, deepen(sheet()))
            self.check("64 levels", TEST, deepen(scene()))
            self.each("64 levels", TRACE, deepen(header), header + "\n" + deepen('{"tick": 0}'))
            self.in_batch("64 levels", deepen('{"a": 1}'))
            self.each("64 levels", NEW, deepen(packer((1, 1))), deepen(jres(1, 1)), tileset(tags),
                      deepen(exported()), starling().replace("</", tags + "</"))
            self.check("64 levels", merge("tiled"), tileset(tags))

    def test_side(self):
        wide = SIDE + 1, 1
        (self.folder / f"{FILE}.png").write_bytes(png(*wide))
        self.each("limit of 16,?384", NEW, png(*wide), gif(*wide), gif(*wide, frames=1),
                  *(encoded(kind, wide) for kind in ("BMP", "TGA", "JPEG")),
                  b"8BPS" + struct.pack(">H6xHIIHH14x", 1, 3, *wide, 8, 3),
                  aseprite(*wide).to_bytes(), sff(wide), packer(wide), starling(wide), libgdx(wide),
                  packer(wide, app="aseprite"), tileset(image=FILE + ".png"), jres(*wide),
                  f"img`{'1' * wide[0]}`")
        self.each("16,384", INFO, png(*wide), sheet(frame("a", size=wide)),
                  sheet(frame("a", region=[0, 0, *wide])), sheet(frame("a", bounds=[0, 0, *wide])))
        self.check("16,?384", ("new", "--blank", "16385x1", "-o", "out.hitloom.json"))
        self.check("16,?384", ("render", FILE, "--zoom", "3", "-o", "out.png"), png(
            6000, 1, zlib.compress(bytes(24001))))

    def test_pixels(self):
        sizes = (SIDE, SIDE), (SIDE, SIDE - 1)
        self.check("1 GiB", INFO, sheet(*(frame(f"f{size}", size=size) for size in sizes)))
        self.each("1 GiB", NEW, packer(*sizes), starling(*sizes), libgdx(*sizes), gif(SIDE, SIDE),
                  aseprite(SIDE, SIDE, frames=2).to_bytes(), sff(*sizes))

    def test_frames(self):
        count = 100001
        dots = Image.frombytes("LA", (2, 2), b"\0\xff" + bytes(6))
        art = Image.new("LA", (640, 640))
        for at in range(0, 640, 2):
            art.paste(dots, (at, 0))
        for at in range(2, 640, 2):
            art.paste(art.crop((0, 0, 640, 2)), (0, at))
        art.save(self.folder / "dots.png")
        self.check("100,000", INFO, sheet(*({"name": str(i)} for i in range(count))))
        self.check("100,000", ("new", "dots.png", "--grid", "2x2", "-o", "out.hitloom.json"))
        self.each("100,000", NEW, libgdx(*[(1, 1)] * count), gif(1, 1, count), "img`1`\n" * count,
                  tileset(side=2, image="dots.png"), starling(*[(1, 1)] * count),
                  "[Begin Action 0]\n" + "".join(f"0,0, {i % 999},{i // 999}, 1\n"
                                                 for i in range(count)))

    def test_shapes(self):
        count = 1025
        art = aseprite(8, 8)
        for i in range(count):
            art.slice(f"hit{i}", {0: (i, 0, 1, 1)})
        self.check("1,024", INFO, sheet(frame("a", *[rect("body", 0, 0, 1, 1)] * count)))
        self.check("1,024", ("split", FILE, "--part", "body", "--into", "a,b"), sheet(frame(
            "a", rect("body", 0, 0, 4, 4), *[rect("head", 0, 0, 1, 1)] * (count - 2))))
        self.each("1,024", NEW, air(*["0, 0, 1, 1"] * count),
                  tile_objects("<object width='1' height='1'/>" * count))
        self.left_out("1,024", art.to_bytes())

    def test_corners(self):
        numbers = circle(257)
        points = " ".join(f"{x},{y}" for x, y in zip(numbers[::2], numbers[1::2]))
        self.check("256", INFO, sheet(frame("a", {"polygon": numbers})))
        self.check("256", ("fit", "hero.hitloom.json", "--polygon", "257"))
        self.shape_in_batch("256", {"polygon": numbers})
        self.left_out("256", tile_objects(f"<object><polygon points='{points}'/></object>"))

    def test_coordinates(self):
        far = 1000001
        art = aseprite(8, 8)
        art.slice("hit", {0: (far, 0, 1, 1)})
        self.each("1,000,000", INFO, sheet(frame("a", rect("body", far, 0, 1, 1))),
                  sheet(frame("a", {"point": [0, -far]})), sheet(frame("a", origin=[far, 0])))
        self.check("1,000,000", (*NEW, "--origin", f"{far},0"), encoded("PNG", (2, 2)))
        self.check("1,000,000", NEW, air(f"0, 0, {far}, 1"))
        self.shape_in_batch("1,000,000", {"circle": [0, 0, far]})
        self.left_out("1,000,000", art.to_bytes(),
                      tile_objects(f"<object x='{far}' width='1' height='1'/>"))


class Swelling(LimitCase):
    def test_deflate(self):
        data, too_long = endless(), "more than its stated size"
        self.each(too_long, NEW, aseprite(8, 8, cel=pack("HH", 8, 8) + data).to_bytes(),
                  tile_map(data), tile_map(endless(gzip=True), "gzip"), png(8, 8, data))
        self.each("damaged", NEW, sff((8, 8), data=png(8, 8, data), kind=sff_writer.PNG32),
                  sff((8, 8), data=png(8, 8, data, kind=3), kind=sff_writer.PNG8))

    def test_sizes_within_a_small_picture(self):
        cel = pack("HH", 65535, 65535) + endless()
        self.check("1 GiB", NEW, aseprite(8, 8, cel=cel).to_bytes())
        self.check("16,384", NEW, sff((8, 8), data=png(1 << 30, 8), kind=sff_writer.PNG32))
        self.check("limit", NEW, tile_map(endless(), side=SIDE))

    def test_zstd(self):
        run_of_128_kb = struct.pack("<I", 2 | 1 << 20)
        data = b"\x28\xb5\x2f\xfd\0\x58" + run_of_128_kb * 16384
        self.check("too long", NEW, tile_map(data, "zstd"))

    def test_gif_codes_past_the_last_pixel_are_ignored(self):
        one = gif_writer.image("1")
        long = one.replace(gif_writer.codes([1]), gif_writer.codes([1] * 100000))
        self.each("1×1", INFO, gif_writer.gif((1, 1), long), gif_writer.gif((1, 1), long, one),
                  status=0)

    def test_xml_entities(self):
        laughs = "".join(f"<!ENTITY e{i + 1} '{f'&e{i};' * 10}'>" for i in range(12))
        start = f"<?xml version='1.0'?><!DOCTYPE tileset [<!ENTITY e0 'ha'>{laughs}]>"
        self.each("entities", NEW, start + tileset("&e12;"), start + starling((1, 1)))
        self.check("entities", merge("tiled"), start + tileset("&e12;"))


class WithinTheLimits(LimitCase):
    """These are allowed, but do not fit."""

    def test_pictures(self):
        most = SIDE, SIDE
        self.each(MEMORY, NEW, png(*most), webp(*most), gif(*most, frames=1), sff(most),
                  gif(SIDE, SIDE // 2), aseprite(*most).to_bytes(), packer(most))
        self.check(MEMORY, INFO, sheet(frame("a", size=most)))
        self.check(MEMORY, ("render", FILE, "--zoom", "16", "-o", "out.png"),
                   sheet(frame("a", size=[1024, 1024])))

    def test_text(self):
        """A fifth of the text and of the memory, since filling a gigabyte takes seconds."""
        lists = ', "x": [' + "{}," * 1200000 + "0]}"
        self.each(MEMORY, NEW, packer((1, 1))[:-1] + lists, tileset("<a/>" * 2000000),
                  memory=GIB // 5)
        self.check(MEMORY, TEST, scene()[:-1] + lists, memory=GIB // 5)


if __name__ == "__main__":
    unittest.main()
