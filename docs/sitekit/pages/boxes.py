"""The kinds of box that a page may use, and the slips that a writer can make in typing one.

Markdown accepts a box of any kind at any indentation, so a slip would show the reader a broken
page, or an answer. The build and the page tests both refuse what this module finds.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from sitekit.pages.source import CODE_SPAN, COMMENT, FENCE, Page, blank

KINDS = {
    "!!!": ["overview", "figure", "explorer", "quiz", "exercise", "question", "note", "warning"],
    "???": ["hint", "solution", "note"],
}
OPENING = re.compile(r"(?P<indent> *)(?P<marks>!{2,}|\?{2,}|===(?!=))\+? *(?P<rest>[\w\"“].*|)")
KIND_AND_TITLE = re.compile(r'(?:(?P<kind>[\w-]+)(?: +|$))?(?:"(?P<title>.*)")?')
OPTION = re.compile(r" *[-*+] *\[[ xX]?\](?![(\[])")

Fault = tuple[int, str]  # a line, and what is wrong there


@dataclass(frozen=True)
class Box:
    """A box, a fold or a tab. `lines` holds the lines under it, by their numbers."""

    marks: str
    kind: str
    title: str
    line: int
    end: int  # the first line that is not part of the box
    indent: int
    lines: dict[int, str]

    def text_in(self, page: Page) -> str:
        """What the box holds, exactly as it is typed on its page."""
        return "\n".join(page.text.split("\n")[self.line : self.end - 1])


def depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _lines(page: Page) -> dict[int, str]:
    """The page's lines without comments. Of a code block, only the opening fence is left."""
    shown = list(page.body)
    for comment in COMMENT.finditer(blank(CODE_SPAN, page.body)):
        shown[slice(*comment.span())] = blank(COMMENT, comment[0])
    for fence in FENCE.finditer(page.text):
        shown[slice(*fence.span("fence"))] = fence["fence"]
    return dict(enumerate((line.rstrip() for line in "".join(shown).expandtabs(4).split("\n")), 1))


@lru_cache(maxsize=2048)
def boxes(page: Page) -> tuple[Box, ...]:
    """Every box in the order in which they open, including those inside other boxes."""
    lines, found = _lines(page), []
    for number, line in lines.items():
        if opening := OPENING.fullmatch(line):
            indent, end = depth(line), number + 1
            while end in lines and (not lines[end] or depth(lines[end]) > indent):
                end += 1
            named = KIND_AND_TITLE.fullmatch(opening["rest"])
            kind, title = (named["kind"] or "", named["title"] or "") if named else ("", "")
            inside = {n: lines[n] for n in range(number + 1, end) if lines[n]}
            found.append(Box(opening["marks"], kind, title, number, end, indent, inside))
    return tuple(found)


def faults(page: Page) -> Iterator[Fault]:
    found = boxes(page)
    for box in found:
        yield from _opening_faults(box, found)
        yield from _indent_faults(box)
        if box.kind == "quiz" and box.lines:
            yield from _quiz_faults(box, page.text.split("\n"))
    quizzes = [box for box in found if box.kind.startswith("qu")]
    for number, line in _lines(page).items():
        if OPTION.match(line) and not any(number in quiz.lines for quiz in quizzes):
            yield number, "this option is in no quiz. Indent it by four spaces under `!!! quiz`."


def _opening_faults(box: Box, others: tuple[Box, ...]) -> Iterator[Fault]:
    if box.indent % 4 or (box.indent and not any(box.line in other.lines for other in others)):
        yield box.line, "start a box at the margin, or four spaces further in than its own box."
    if box.marks == "===":
        return
    if box.marks not in KINDS or not box.kind:
        yield box.line, 'open a box with `!!! kind "Title"`, or a fold with `??? kind "Title"`.'
    elif box.kind not in KINDS[box.marks]:
        choices = "; ".join(f"after {marks}, {', '.join(kinds)}" for marks, kinds in KINDS.items())
        yield box.line, f"`{box.marks} {box.kind}` is not a kind of box. The kinds are: {choices}."


def _indent_faults(box: Box) -> Iterator[Fault]:
    wanted = box.indent + 4
    if not box.lines:
        what = "caption" if box.kind in ("figure", "explorer") else "text"
        yield box.line, f"this box has no {what}. Indent its {what} by {wanted} spaces."
    for place, (number, line) in enumerate(box.lines.items()):
        if depth(line) < wanted or (place == 0 and depth(line) > wanted):
            yield number, f"indent this line by {wanted} spaces, for the box on line {box.line}."
            break


def _quiz_faults(quiz: Box, typed: list[str]) -> Iterator[Fault]:
    margin = " " * (quiz.indent + 4)
    options = [number for number, line in quiz.lines.items() if OPTION.match(line)]
    marks = [quiz.lines[number].partition("]")[0][-1] for number in options]
    if marks.count("x") != 1 or " " not in marks:
        yield quiz.line, "a quiz needs one right option, `- [x]`, and some wrong ones, `- [ ]`."
    if not options:
        return
    gaps = [n for n in range(min(quiz.lines), max(quiz.lines)) if not typed[n - 1].strip()]
    if options[0] - 1 not in gaps:
        yield options[0], "put the question, and then a blank line, before the first option."
    for gap in gaps:
        if gap > options[0]:
            yield gap, "remove this blank line. The options are one list, and they end the quiz."
    for number, after in zip(options, [*options[1:], max(quiz.lines) + 1], strict=True):
        below = {n: line for n, line in quiz.lines.items() if number < n < after}
        explanations = [n for n, line in below.items() if line.lstrip().startswith("- ")]
        if not re.match(rf"{margin}- \[[ x]\] \S", quiz.lines[number]):
            yield number, f"start an option with {len(margin)} spaces and `- [ ] ` or `- [x] `."
        elif len(explanations) != 1:
            yield number, "give this option one explanation, as `- Because ...` on the next line."
        elif not below[explanations[0]].startswith(f"{margin}    - "):
            yield explanations[0], f"indent this explanation by {len(margin) + 4} spaces."
