"""Find a page's quizzes and exercises, and give each its identity.

The identity is the task's address on the page, and the name under which a reader's work on it
is saved. It never depends on position, so it survives when a page is edited or reordered.
"""

import hashlib
import re
from dataclasses import dataclass

from markdown.extensions.toc import slugify_unicode

from sitekit.pages.boxes import Box, boxes
from sitekit.pages.source import Block, Page

TITLE = re.compile(r"(?P<words>.*?)(?: *\{#(?P<id>[\w-]+)\})?")


@dataclass(frozen=True)
class Task:
    """A quiz or an exercise. Only a coding exercise has `blocks`."""

    kind: str  # "quiz" or "exercise"
    id: str
    title: str  # in Markdown; empty if the writer gave none
    line: int
    blocks: tuple[Block, ...]

    @property
    def is_marked(self) -> bool:
        """Whether the page tells the reader that an answer is right or wrong."""
        return self.kind == "quiz" or bool(self.blocks)


def tasks(page: Page) -> list[Task]:
    """The page's quizzes and exercises, in order. Two that share an identity are refused."""
    found: dict[str, Task] = {}
    for box in boxes(page):
        if box.kind not in ("quiz", "exercise"):
            continue
        task = _task(page, box)
        if task.id in found:
            raise ValueError(
                f"{page.path.name}:{task.line}: this {task.kind} and the one on line "
                f"{found[task.id].line} both have the address #{task.id}. Give one another title."
            )
        found[task.id] = task
    return list(found.values())


def fingerprint(text: str) -> str:
    """A short name for a text that has no title. It ignores how the text is wrapped."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]


def split_title(text: str) -> tuple[str, str]:
    """The words of `Title {#id}`, and the identity, which is empty if none is written."""
    match = TITLE.fullmatch(text)
    assert match
    return match["words"], match["id"] or ""


def _task(page: Page, box: Box) -> Task:
    title, identity = split_title(box.title)
    if not identity:
        # A task with no title is known by its text. A quiz's options do not count.
        question = re.split(r"^ *- \[[ x]\] ", box.text_in(page), flags=re.M)[0]
        identity = f"{box.kind}-{slugify_unicode(title, '-') or fingerprint(question)}"
    blocks = tuple(block for block in page.blocks if block.role and box.line < block.line < box.end)
    return Task(box.kind, identity, title, box.line, blocks)
