"""Undoing a stat block's layout, so that each label is followed by its value. Lines keep their numbers."""

import csv
import html
import re
import unicodedata
from itertools import pairwise

from studwise.formats.stat_block.vocabulary import CODE, VALUE, Vocabulary

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u200b\u2060\ufeff\u00ad\u200e\u200f\x1a", ""),
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
        **dict.fromkeys("│┃║", "|"),
        **dict.fromkeys("−‐‑", "-"),
        **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
        "ﬁ": "fi",
        "ﬂ": "fl",
    }
)
_BREAK_TAG = re.compile(r"<(?:br ?/?|/(?:p|li|tr|td|th|div|h\d))>", re.IGNORECASE)
_STYLE_TAG = re.compile(
    r"</?(?:b|i|u|em|strong|p|li|ul|tr|td|th|table|div|h\d)>|\[/?(?:b|i|u|list|code|\*)\]", re.IGNORECASE
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_EMPHASIS = re.compile(r"(\*{1,3}|`|(?<![^\W_])_{1,2}(?!_))(?=[^\s*_])([^\n]{1,200}?)(?<=[^\s*_])\1")
_LINE_MARK = re.compile(
    r"^[ \t]*(?:(?:#{1,6}|>|[-+*–—o]|\d\d?[.)])[ \t]+|[•◦▪●‣·\uf0b7][ \t]*)+", re.MULTILINE
)
_RULED_LINE = re.compile(r"^(?:```\w*|[-=_*+|:~#`─━═┌┐└┘├┤┬┴┼ \t]+)$", re.MULTILINE)


def straightened(text: str, words: Vocabulary) -> str:
    lines = _without_markup(text).split("\n")
    _pair_rows(lines, words)
    _pair_stacks(lines, words)
    _put_labels_first(lines, words)
    lines = [re.sub(r" ?\((?:in )?studs\)(?=[: |\t]*\d)", "", line) for line in lines]
    return _without_own_attributes(_unglued("\n".join(lines), words), words)


def _without_markup(text: str) -> str:
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text.replace("\r\n", "\n"))
    text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    text = _STYLE_TAG.sub("", _BREAK_TAG.sub("\t", _TERMINAL_COLOUR.sub("", text)))
    text = _RULED_LINE.sub("", text)
    # A plus before dice is a relative skill's, not a bullet.
    text = _LINE_MARK.sub(lambda mark: mark[0] if _is_sign(mark) else "", text)
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))


def _is_sign(mark: re.Match[str]) -> bool:
    return mark[0].strip() == "+" and mark.string[mark.end() : mark.end() + 1].isdigit()


def _pair_rows(lines: list[str], words: Vocabulary) -> None:
    """A row of labels above a row of values."""
    filled = [number for number, line in enumerate(lines) if line.strip()]
    for above, below in pairwise(filled):
        if re.search(r"\d", lines[above]) or not re.search(r"\d", lines[below]):
            continue
        labels, values = _cells(lines[above], lines[below], words)
        if len(labels) != len(values):
            continue
        pairs = list(zip(labels, values, strict=True))
        known = [value for label, value in pairs if words.term(label.rstrip(":")) and value]
        if len(known) >= 2 and all(re.match(VALUE, value) for value in known):
            entries = (f"{label.rstrip(':')}: {value}" if label else value for label, value in pairs if value)
            lines[above], lines[below] = "", " | ".join(entries)


def _cells(header: str, row: str, words: Vocabulary) -> tuple[list[str], list[str]]:
    for mark in "|\t;,/":
        if mark in header:
            labels, values = csv.reader([header.strip(" "), row.strip(" ")], delimiter=mark, strict=False)
            return [label.strip() for label in labels], [value.strip() for value in values]
    return re.findall(rf"{words.label}\b:?|\S+", header), re.findall(rf"{VALUE}|\S+", row)


def _pair_stacks(lines: list[str], words: Vocabulary) -> None:
    """A column of labels and then a column of values, as a table copied out of a PDF comes."""
    filled = [number for number, line in enumerate(lines) if line.strip()]
    shape = "".join(_shape(lines[number].strip(), words) for number in filled)
    for stack in re.finditer(r"(?<!L)(L{2,}+)(V{2,})", shape):
        if len(stack[1]) == len(stack[2]):
            labels, values = filled[slice(*stack.span(1))], filled[slice(*stack.span(2))]
            for label, value in zip(labels, values, strict=True):
                lines[label], lines[value] = "", f"{lines[label]} {lines[value]}"


def _shape(line: str, words: Vocabulary) -> str:
    if words.term(line.rstrip(":")):
        return "L"
    return "V" if re.fullmatch(VALUE, line) else "."


def _put_labels_first(lines: list[str], words: Vocabulary) -> None:
    """`3D Might, 27 Body Points`, unless the line before ends with a label that waits for its value."""
    pair = rf"({VALUE})[ \t]+(?:in )?({words.label})\b"
    pairs = rf"[ \t]*(?:{pair}[ \t]*)+(?=$|[,;)]|\.(?: |$))"
    run = re.compile(rf"(?:^|(?<=[,;(])|(?<=[sS]:)){pairs}")
    after_name = re.compile(rf"(?:^|(?<=[,;(:–—])|(?<= -)){pairs}")
    waiting = re.compile(rf"\b{words.label}[\s:–—-]*$")
    before = ""

    def turned(found: re.Match[str]) -> str:
        if waiting.search((before + " " + found.string[: found.start()]).rstrip("(")[-100:]):
            return found[0]
        return re.sub(pair, r"\2 \1", found[0])

    for number, line in enumerate(lines):
        lines[number] = (run if before else after_name).sub(turned, line)
        before = lines[number].strip() or before


def _unglued(text: str, words: Vocabulary) -> str:
    """Lost line breaks: `2D+1Smash 3DAgility 3D`, `GearwrightMight 2D+1`, `wrenchMove: 9`."""
    entry = rf"{words.label}[: ]*\+?\d|[A-Z][a-z]+:"
    text = re.sub(rf"(?:(?<=\d)(?![dD][A-Z][a-z])|(?<=\d[dD]))(?={entry})", "\t", text)
    return re.sub(
        rf"(?<=\w)(?=[A-Z])(?!{CODE})(?={entry})",
        lambda joint: "\t" if _starts_entry(joint, words) else "",
        text,
    )


def _starts_entry(joint: re.Match[str], words: Vocabulary) -> bool:
    word_start = re.search(r"[^\W\d]*$", joint.string[max(0, joint.start() - 30) : joint.start()])
    word_end = re.match(r"[^\W\d]*", joint.string[joint.start() : joint.start() + 30])
    assert word_start and word_end
    one_label = words.term(word_start[0] + word_end[0])  # BodyPoints
    glued_heading = word_end[0] in ("Skills", "Attributes", "Gear", "Equipment", "Notes")
    labelled = re.match(words.label, joint.string[joint.start() : joint.start() + 100])
    return word_start[0][-1:].islower() and not one_label and bool(glued_heading or labelled)


def _without_own_attributes(text: str, words: Vocabulary) -> str:
    """`Smash (Might) 3D`, `Smash | Might | 3D`, `Smash: Might+1D` and `Smash 3D (Might)` are all Smash's."""

    def without(found: re.Match[str]) -> str:
        term, other = words.term(found["label"]), words.term(found["other"])
        if not (term and other and other.kind != "skill"):
            return found[0]
        owner = words.setting.skills[term.key].attribute if term.kind == "skill" else term.key
        return f"{found['label']} {found.groupdict().get('value') or ''}" if owner == other.key else found[0]

    label, other = rf"\b(?P<label>{words.label})", rf"(?P<other>{words.label})\b"
    text = re.sub(rf"{label}(?P<value>[: ]*+{VALUE})? *+[(\[]{other}[)\]]", without, text)
    return re.sub(rf"{label}(?: *+[|\t:;=] *+|,){other}(?=[ |\t,;]*+\+? ?\d)", without, text)
