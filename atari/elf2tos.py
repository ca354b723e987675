"""Turns an ELF file, linked by program.ld with --emit-relocs, into a TOS program file."""

import struct
import sys
from pathlib import Path
from typing import NamedTuple

R_68K_32 = 1
POSITION_INDEPENDENT = {0, 4, 5, 6}  # R_68K_NONE, and the three that are relative to the PC.
SHN_UNDEF, SHN_ABS = 0, 0xFFF1
SYMBOL_SIZE = 16
MAGIC = 0x601A
FAST_LOAD = 1  # TOS need not clear the heap.


class Section(NamedTuple):
    address: int
    size: int
    data: bytes


def read_sections(elf: bytes) -> dict[str, Section]:
    table, = struct.unpack_from(">I", elf, 32)
    entry_size, count, names_index = struct.unpack_from(">3H", elf, 46)
    headers = [struct.unpack_from(">6I", elf, table + i * entry_size) for i in range(count)]
    names = elf[headers[names_index][4]:]
    return {names[name:names.index(0, name)].decode():
            Section(address, size, elf[offset:offset + size])
            for name, _, _, address, offset, size in headers}


def find_fixups(sections: dict[str, Section]) -> list[int]:
    """The addresses of the longs to which TOS must add the load address."""
    relocations = b"".join(sections[name].data for name in (".rela.text", ".rela.data")
                           if name in sections)
    fixups = []
    for address, info, _ in struct.iter_unpack(">3I", relocations):
        kind, symbol = info & 0xFF, info >> 8
        home, = struct.unpack_from(">H", sections[".symtab"].data, symbol * SYMBOL_SIZE + 14)
        if kind in POSITION_INDEPENDENT or home in (SHN_UNDEF, SHN_ABS):
            continue
        if kind != R_68K_32 or address % 2 != 0:
            sys.exit(f"elf2tos: TOS cannot apply the relocation of type {kind} at {address:#x}")
        fixups.append(address)
    return sorted(fixups)


def encode_fixups(fixups: list[int]) -> bytes:
    """The first as a long, then a byte for each step, where 1 is 254 further without a fixup."""
    if not fixups:
        return bytes(4)
    encoded = bytearray(struct.pack(">I", fixups[0]))
    for previous, address in zip(fixups, fixups[1:]):
        skips, rest = divmod(address - previous - 1, 254)
        encoded += bytes([1] * skips + [rest + 1])
    return bytes(encoded) + b"\0"


def convert(elf: bytes) -> bytes:
    sections = read_sections(elf)
    text, data, bss = (sections[name] for name in (".text", ".data", ".bss"))
    image = (text.data.ljust(data.address, b"\0") + data.data).ljust(bss.address, b"\0")
    header = struct.pack(">H6IH", MAGIC, data.address, bss.address - data.address, bss.size,
                         0, 0, FAST_LOAD, 0)
    return header + image + encode_fixups(find_fixups(sections))


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(convert(Path(sys.argv[1]).read_bytes()))
