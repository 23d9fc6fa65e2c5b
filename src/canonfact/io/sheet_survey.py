"""What a zipped workbook's XML says before calamine loads it: its size in memory, and what calamine passes over."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, ParseError, iterparse

from canonfact.io.archives import MAX_BYTES, TOO_LARGE, check_unpacked_size

Position = tuple[int, int]
"""A row and a column, from 0."""
_MOST_CELLS = 20_000_000
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]+)")


@dataclass
class Survey:
    """Of one sheet."""

    height: int = 0
    width: int = 0
    characters: int = 0
    uncomputed: list[Position] = field(default_factory=list)
    merged: list[tuple[Position, Position]] = field(default_factory=list)
    """Only for OpenDocument."""

    def fill(self, last: Position, characters: int) -> None:
        """A sheet is loaded as a full grid, so one far cell could take all the memory."""
        self.height, self.width = max(self.height, last[0] + 1), max(self.width, last[1] + 1)
        self.characters += characters
        if self.height * self.width > _MOST_CELLS:
            size = f"{self.height:,} rows and {self.width:,} columns"
            raise ValueError(f"a sheet spans {size}; clear its far cells, or save it as CSV")


def survey_sheets(archive: zipfile.ZipFile) -> dict[str, Survey]:
    """By the sheets' names. Raises ValueError for a workbook that is too large to load."""
    check_unpacked_size(archive)
    try:
        surveys = dict(_open_document(archive) if "content.xml" in archive.namelist() else _office_open(archive))
    except ParseError as error:
        raise ValueError(f"it is damaged ({error})") from None
    if sum(survey.height * survey.width for survey in surveys.values()) > 2 * _MOST_CELLS:
        raise ValueError("its sheets span too many cells; clear their far cells, or save it as CSV")
    if sum(survey.characters for survey in surveys.values()) > MAX_BYTES:
        raise ValueError(TOO_LARGE)
    return surveys


def _elements(archive: zipfile.ZipFile, path: str, *tags: str) -> Iterator[Element]:
    """Those with one of the tags, each once it is complete. No name has its namespace."""
    members = (name for name in archive.namelist() if name.replace("\\", "/").lower() == path.lower())
    if (member := next(members, None)) is None:
        return
    with archive.open(member) as stream:
        for _, element in iterparse(stream):
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
            if element.tag in tags:
                yield element
                element.clear()


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _office_open(archive: zipfile.ZipFile) -> Iterator[tuple[str, Survey]]:
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    paths = {link.get("Id"): posixpath.join("xl", link.get("Target", "")).lstrip("/") for link in links}
    lengths = {str(at): _length(text) for at, text in enumerate(_elements(archive, "xl/sharedStrings.xml", "si"))}
    # A program that can't compute writes 0 for each formula, and asks Excel to compute them all.
    placeholders = any(
        each.get("fullCalcOnLoad") in ("1", "true") for each in _elements(archive, "xl/workbook.xml", "calcPr")
    )
    for sheet in _elements(archive, "xl/workbook.xml", "sheet"):
        survey, row = Survey(), -1
        for cells in _elements(archive, paths.get(sheet.get("id"), ""), "row"):
            row, column = int(cells.get("r", row + 2)) - 1, -1
            for cell in cells:
                row, column = _position(cell.get("r", "")) or (row, column + 1)
                value, kind = cell.findtext("v", ""), cell.get("t")
                if len(cell):
                    survey.fill((row, column), lengths.get(value.strip(), 0) if kind == "s" else _length(cell))
                no_text = cell.find("v") is None or kind != "str"
                if cell.find("f") is not None and no_text and (not value or (placeholders and value == "0")):
                    survey.uncomputed.append((row, column))
        yield sheet.get("name", ""), survey


def _position(reference: str) -> Position | None:
    if not (found := _REFERENCE.fullmatch(reference)):
        return None
    column = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(found[1].upper())))
    return int(found[2]) - 1, column - 1


def _open_document(archive: zipfile.ZipFile) -> Iterator[tuple[str, Survey]]:
    survey, row = Survey(), 0
    for element in _elements(archive, "content.xml", "table", "table-row"):
        if element.tag == "table":
            yield element.get("name", ""), survey
            survey, row = Survey(), 0
            continue
        rows, column = _count(element, "number-rows-repeated"), 0
        for cell in element:
            columns = _count(cell, "number-columns-repeated")
            if len(cell) or cell.get("value-type") or cell.get("formula"):
                spaces = sum(_count(each, "c") for each in cell.iter("s"))
                length = _length(cell) + spaces + len(cell.get("string-value", ""))
                survey.fill((row + rows - 1, column + columns - 1), rows * columns * length)
            if cell.get("value-type") == "error" or (cell.get("formula") and not (len(cell) or cell.get("value-type"))):
                survey.uncomputed += [(row + down, column + right) for down in range(rows) for right in range(columns)]
            if (spanned := _count(cell, "number-rows-spanned")) > 1:
                survey.merged.append(((row, column), (row + spanned - 1, column)))
            column += columns
        row += rows


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))
