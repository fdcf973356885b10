"""Writing GIFs block by block, which Pillow's writer does not allow."""

import struct

KEEP, BACKGROUND, PREVIOUS = 1, 2, 3
# By index: clear (where a frame says so), red, green, blue.
PALETTE = bytes([9, 9, 9, 255, 0, 0, 0, 255, 0, 0, 0, 255])


def blocks(data):
    pieces = [data[at:at + 255] for at in range(0, len(data), 255)]
    return b"".join(bytes([len(piece)]) + piece for piece in pieces) + b"\0"


def codes(indexes):
    """Eight-bit LZW codes that compress nothing: each index follows a reset."""
    return b"\7" + blocks(b"".join(bytes([128, index]) for index in indexes) + b"\x81")


def image(rows, at=(0, 0), delay=10, disposal=KEEP, palette=b"", interlaced=False, clear=0):
    """`rows` are texts of palette indexes, with spaces between. `delay` is in hundredths."""
    rows = rows.split()
    if interlaced:
        rows = rows[::8] + rows[4::8] + rows[2::4] + rows[1::2]
    control = struct.pack("<BHB", disposal << 2 | (clear is not None), delay, clear or 0)
    flags = (0x81 if palette else 0) | (0x40 if interlaced else 0)
    place = struct.pack("<4HB", *at, len(rows[0]), len(rows), flags)
    return b"!\xf9" + blocks(control) + b"," + place + palette + codes(map(int, "".join(rows)))


def gif(size, *images, loops=0, palette=PALETTE):
    start = b"GIF89a" + struct.pack("<2H3B", *size, 0x81 if palette else 0, 0, 0) + palette
    if loops is not None:
        start += b"!\xff\x0bNETSCAPE2.0" + blocks(struct.pack("<BH", 1, loops))
    return start + b"".join(images) + b";"
