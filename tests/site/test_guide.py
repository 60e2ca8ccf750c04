"""Follow the writer's guide in a copy of the project, taking each file from the guide itself."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sitekit.extension import prepare
from sitekit.pages.book import pages
from sitekit.pages.source import ROOT
from tests.site.building import inside

GUIDE = [page for page in pages() if page.address.startswith("about/writing")]
LESSON = "docs/further/largest-error.md"
IMPORT = re.compile(r"^(?:from|import) .*\n", re.M)
needs_make = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")


def add_to_the_menu(menu, entry):
    last = list(re.finditer(r"^( *)- .*: further/.*\n", menu, re.M))[-1]
    return menu[: last.end()] + last[1] + entry + menu[last.end() :]


def add_to_the_lesson(lesson, passage):
    return lesson.replace("## Terms\n", f"{passage}\n## Terms\n")


def add_to_a_module(module, code):
    """The new imports join the old ones, and the rest goes at the end."""
    end = list(IMPORT.finditer(module))[-1].end()
    imports = "".join(IMPORT.findall(code))
    return f"{module[:end]}{imports}{module[end:]}\n\n{IMPORT.sub('', code).lstrip()}"


ADDITIONS = {".yml": add_to_the_menu, ".md": add_to_the_lesson, ".py": add_to_a_module}


def run(folder, *command):
    options = inside(folder) | {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run([sys.executable, "-m", *map(str, command)], encoding="utf-8", **options)


def passes(folder, *command):
    result = run(folder, *command)
    assert result.returncode == 0, result.stdout


def follow(folder, guide_pages):
    """Write the files that these pages show, and give the names of the Python files."""
    modules = set()
    for block in [block for page in guide_pages for block in page.blocks if block.title]:
        name = block.title.removeprefix("Add to ")
        path, text = folder / name, block.code
        if name != block.title:
            text = ADDITIONS[path.suffix](path.read_text(encoding="utf-8"), text)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        if path.suffix == ".py":
            modules.add(name)
    return sorted(modules)


@pytest.fixture
def copy(tmp_path):
    prepare()
    leave_out = shutil.ignore_patterns("__pycache__")
    for name in "docs", "mlnotes", "tests", ".cache/deno", ".cache/figures":
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True, ignore=leave_out)
    for path in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(path, tmp_path)
    return tmp_path


def passes_make_lint_test(folder):
    """The guide's own command, with this environment's tools.

    All the tests would include this one. So we run the quick tests of the new lesson, and those
    that hold the pages to one another.
    """
    chosen = "largest or test_book or test_bibliography or test_flashcards or no_two_kinds"
    settings = {
        "PYTEST_ADDOPTS": f"-k '{chosen}' -m 'not site and not browser' --maxprocesses 1 -rA",
        "MYPY_CACHE_DIR": str(ROOT / ".cache/mypy-of-the-guide"),
    }
    command = ["make", "lint", "test", f"BIN={Path(sys.executable).parent}", "TOOLS="]
    environment = inside(folder)["env"] | settings
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"PASSED {LESSON}::numbers" in done.stdout


@pytest.mark.site
@needs_make
def test_the_first_lesson_passes_and_its_mistake_is_reported_as_the_guide_says(copy):
    first = GUIDE[0]
    follow(copy, [first])
    passes_make_lint_test(copy)

    lesson = copy / LESSON
    lesson.write_text(lesson.read_text("utf-8").replace("53%", "55%"), "utf-8")
    [message] = [block.code for block in first.blocks if block.language == "text"]
    assert message in run(copy, "pytest", LESSON).stdout


@pytest.mark.site
@needs_make
def test_the_lesson_with_every_addition_passes_and_is_built(copy):
    modules = follow(copy, GUIDE)
    passes(copy, "ruff", "check", "--fix", "--select", "I", *modules)
    passes_make_lint_test(copy)

    # Only this lesson is built, so links to other pages give warnings and the build is not strict.
    settings = f"INHERIT: mkdocs.yml\nexclude_docs: |\n  *\n  !{LESSON.removeprefix('docs')}\n"
    (copy / "lesson.yml").write_text(settings, encoding="utf-8")
    passes(copy, "mkdocs", "build", "--config-file", "lesson.yml")
    built = (copy / "site/further/largest-error.html").read_text(encoding="utf-8")
    for anchor in "largest_error-daily_errors", "largest_error-worst_day", "quiz-one-more-day":
        assert f'id="{anchor}"' in built
    assert "Find the maximum error" in built


def test_each_command_works_with_nothing_on_the_path():
    targets = re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(encoding="utf-8"), re.M)
    text = "\n".join(page.text for page in GUIDE)
    used = {
        word for words in re.findall(r"(?m)(?:^|`)make ([a-z ]+)", text) for word in words.split()
    }
    assert {"serve", "page", "lint", "test"} <= used <= set(targets)
    commands = [b.code for page in GUIDE for b in page.blocks if b.language in ("sh", "bat")]
    for line in "".join(commands).splitlines():
        assert line.startswith(("make ", ".venv", "py -m venv"))
