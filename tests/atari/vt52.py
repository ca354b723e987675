"""A model of the TOS console. It raises an error on anything that tlife has no business sending."""

from typing import NamedTuple

HIGH_CHARACTERS = (
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™ĳĲ"
    + "\N{REPLACEMENT CHARACTER}" * 27 + "§∧∞αβΓπΣσµτΦΘΩδ∮φ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯")


class Cell(NamedTuple):
    character: str = " "
    reverse: bool = False
    colour: int = 15


class Console:
    def __init__(self, columns, rows, output=b""):
        self.columns, self.rows = columns, rows
        self.cells = [self.blank_row() for _ in range(rows)]
        self.column = self.row = 0
        self.reverse = False
        self.colour = 15
        self.cursor_shown = self.wraps = True
        stream = iter(output)
        for byte in stream:
            if byte == 0x1B:
                self.escape(stream)
            elif byte < 0x20:
                self.control(byte)
            else:
                self.put(chr(byte) if byte < 0x80 else HIGH_CHARACTERS[byte - 0x80])

    def blank_row(self):
        return [Cell()] * self.columns

    def move(self, column, row):
        self.column = min(max(column, 0), self.columns - 1)
        self.row = min(max(row, 0), self.rows - 1)

    def line_feed(self):
        if self.row == self.rows - 1:
            self.cells = self.cells[1:] + [self.blank_row()]
        self.move(self.column, self.row + 1)

    def put(self, character):
        blank = character == " " and not self.reverse
        self.cells[self.row][self.column] = \
            Cell() if blank else Cell(character, self.reverse, self.colour)
        if self.column < self.columns - 1:
            self.column += 1
        elif self.wraps:
            self.column = 0
            self.line_feed()

    def control(self, byte):
        if byte == ord("\n"):
            self.line_feed()
        else:
            column = {"\r": 0, "\b": self.column - 1, "\t": (self.column | 7) + 1}[chr(byte)]
            self.move(column, self.row)

    def escape(self, stream):
        letter = chr(next(stream))
        if letter in "ABCD":
            self.move(self.column + (letter == "C") - (letter == "D"),
                      self.row + (letter == "B") - (letter == "A"))
        elif letter == "Y":
            self.row, self.column = next(stream) - 32, next(stream) - 32
            assert 0 <= self.row < self.rows and 0 <= self.column < self.columns
        elif letter == "E":
            self.cells = [self.blank_row() for _ in range(self.rows)]
            self.move(0, 0)
        elif letter == "K":
            assert not self.reverse, "versions of TOS differ on erasing in reverse"
            self.cells[self.row][self.column:] = self.blank_row()[self.column:]
        elif letter == "b":
            self.colour = next(stream) & 15
        elif letter == "c":
            assert next(stream) & 15 == 0, "the background is set through the palette"
        else:
            setattr(self, *{"e": ("cursor_shown", True), "f": ("cursor_shown", False),
                            "p": ("reverse", True), "q": ("reverse", False),
                            "v": ("wraps", True), "w": ("wraps", False)}[letter])

    @property
    def lines(self):
        return ["".join(cell.character for cell in row).rstrip() for row in self.cells]

    @property
    def text(self):
        return "\n".join(self.lines)
