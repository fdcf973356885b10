"""The colours that all samples share, each known by one letter."""

from typing import NamedTuple


class Ramp(NamedTuple):
    """The letters of one material, from dark to light."""

    line: str
    shade: str
    base: str
    light: str


FUR = Ramp("1", "r", "o", "O")
CREAM = Ramp("2", "d", "c", "w")
TEAL = Ramp("3", "t", "T", "U")
CLOTH = Ramp("4", "l", "L", "W")
GOLD = Ramp("5", "y", "Y", "Z")
BERRY = Ramp("6", "m", "M", "p")
VIOLET = Ramp("7", "v", "V", "X")
LEAF = Ramp("8", "g", "G", "H")
WOOD = Ramp("9", "b", "B", "D")
STONE = Ramp("0", "s", "S", "Q")
INK = "k"

_TONES = {
    FUR: (0x5A2230, 0xC4512D, 0xF0832F, 0xFFB257),
    CREAM: (0x5A2F3F, 0xE0B296, 0xFFE9C7, 0xFFFFFF),
    TEAL: (0x12344A, 0x17757E, 0x22AB9C, 0x6FE0BC),
    CLOTH: (0x37305C, 0x9C98C8, 0xD9D8EE, 0xFBFAFF),
    GOLD: (0x63321F, 0xD08A22, 0xFAC83C, 0xFFF29A),
    BERRY: (0x4D1838, 0xA52750, 0xE5445A, 0xFF9A98),
    VIOLET: (0x2F1C55, 0x6239A8, 0x9A62E0, 0xD5A8FA),
    LEAF: (0x1C4032, 0x2F8445, 0x5DB947, 0xAEE366),
    WOOD: (0x45242A, 0x7E4636, 0xB06F42, 0xDDA161),
    STONE: (0x2B2C47, 0x596181, 0x8691AD, 0xBDC7D9),
}

RGB = {INK: 0x24162E} | {
    letter: tone for ramp, tones in _TONES.items() for letter, tone in zip(ramp, tones)
}

# The colour that outlines each letter.
LINE = {INK: INK} | {letter: ramp.line for ramp in _TONES for letter in ramp}


def shadowed(ramp: Ramp) -> Ramp:
    """The ramp one tone darker, for limbs on the far side of a body."""
    return Ramp(ramp.line, ramp.shade, ramp.shade, ramp.base)
