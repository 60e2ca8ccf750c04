"""Judge an answer to a coding exercise by comparing its results with the solution's.

The Check button, the notebooks and the tests all use this file. It needs only NumPy.
"""

import ast
import inspect
import io
import math
import re
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence, Set, ValuesView
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import lru_cache
from numbers import Integral, Real
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from doctest import Example

RANDOM_CASES = 50
Namespace = dict[str, Any]


class Exercise(NamedTuple):
    """The code of an exercise's blocks, as the page has them."""

    cases: str  # a doctest
    solution: str
    random: str = ""  # a script that draws its inputs from `rng` and ends with an expression

    def tested_names(self) -> list[str]:
        """The functions and classes that the solution defines and the cases use."""
        code = "".join(example.source for example in examples(self.cases)) + self.random
        used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
        defined = []
        for statement in ast.parse(self.solution).body:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                defined.append(statement.name)
            elif isinstance(statement, ast.Assign):
                defined += re.findall(r"\w+", ast.unparse(statement.targets[0]))
        return [name for name in defined if name in used]


class Verdict(NamedTuple):
    passed: bool
    message: str


def check(answer: Namespace, exercise: Exercise) -> Verdict:
    """Judge the names that a reader's code has defined, such as a notebook's `globals()`."""
    for name in exercise.tested_names():
        if name not in answer:
            return Verdict(False, f"Your code must define {name}. Please check its spelling.")
    solution, reader = Trial(exercise), Trial(exercise, answer)

    statements = examples(exercise.cases)
    total = sum(map(is_case, statements))
    if not total:
        raise ValueError("The exercise has no cases. A case is a '>>> ' line with its result.")
    number = 1
    for statement in statements:
        expected, got = solution.run(statement.source), reader.run(statement.source)
        if fault := _fault(statement, expected, got):
            return Verdict(False, f"Case {min(number, total)} of {total} failed.\n{fault}")
        number += is_case(statement)

    passed = "every case on the page"
    if exercise.random:
        if fault := _random_fault(exercise.random, solution, reader):
            return Verdict(
                False, f"Your code passes {passed}, but it fails a random case.\n{fault}"
            )
        passed += f", and {RANDOM_CASES} random cases too"
    return Verdict(True, f"Correct. Your code passes {passed}.")


def examples(cases: str) -> list["Example"]:
    import doctest  # It is slow to import, and the Run button does not need it.

    return doctest.DocTestParser().get_examples(cases)


def is_case(statement: "Example") -> bool:
    """Whether the statement expects something. The other statements prepare the inputs."""
    return bool(statement.want) or statement.source.startswith("assert ")


# Running the cases


@dataclass
class Call:
    """One call of a function that the exercise asks for."""

    name: str
    arguments: Namespace
    result: object = None


@dataclass
class Outcome:
    """What happened when a piece of a case ran."""

    value: object = None
    printed: str = ""
    error: BaseException | None = None
    traceback: str = ""
    calls: list[Call] = field(default_factory=list)


class Trial:
    """Runs the cases on one answer, which is the solution itself by default.

    The cases have a namespace of their own, so the answer's other names cannot disturb them.
    """

    def __init__(self, exercise: Exercise, answer: Namespace | None = None) -> None:
        solution: Namespace = {"__name__": "__main__"}
        exec(exercise.solution, solution)
        self.answer = solution if answer is None else answer
        self.names = dict(solution)
        self.outcome, self.screen = Outcome(), sys.stdout
        for name in exercise.tested_names():
            self.names[name] = self.answer[name]
            if inspect.isfunction(solution[name]):
                self.names[name] = self._watched(name, inspect.signature(solution[name]))

    def run(self, source: str) -> Outcome:
        """Run some statements. If the last one is an expression, its value is kept."""
        self.outcome, self.screen = Outcome(), sys.stdout
        statements, expression = _compiled(source)
        with redirect_stdout(io.StringIO()) as output:
            try:
                exec(statements, self.names)
                self.outcome.value = plain(eval(expression, self.names))
            except (Exception, SystemExit) as error:
                self.outcome.error, self.outcome.traceback = error, explain(error, self.answer)
        self.outcome.printed = output.getvalue()
        return self.outcome

    def run_random(self, script: str, seed: int) -> Outcome:
        self.names["rng"] = np.random.default_rng(seed)
        return self.run(script)

    def _watched(self, name: str, signature: inspect.Signature) -> Callable[..., object]:
        """The answer's function, given copies of its arguments, with each call recorded."""

        def function(*args: Any, **options: Any) -> object:
            call = Call(name, signature.bind(*args, **options).arguments)
            self.outcome.calls.append(call)
            with redirect_stdout(self.screen):  # The reader may print while debugging.
                call.result = self.answer[name](*_copied(args), **_copied(options))
                if isinstance(call.result, Iterator):
                    call.result = list(call.result)
                    return iter(call.result)
            return call.result

        return function


@lru_cache
def _compiled(source: str) -> tuple[CodeType, CodeType]:
    """Some statements, and the expression that ends them, which is None if there is none."""
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    expression = ast.Expression(last.value) if isinstance(last, ast.Expr) else "None"
    return compile(tree, "<case>", "exec"), compile(expression, "<case>", "eval")


def _copied(value: Any) -> Any:
    """A copy of the data in `value`, so that an answer that changes it spoils no later case."""
    if type(value) in (list, tuple, set):
        return type(value)(map(_copied, value))
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    return value.copy() if isinstance(value, np.ndarray) else value


def explain(error: BaseException, namespace: Namespace) -> str:
    """The traceback of `error`, with only the lines of the code that ran in `namespace`."""
    report = traceback.TracebackException.from_exception(error)
    frames = zip(report.stack, traceback.walk_tb(error.__traceback__), strict=False)
    report.stack[:] = [line for line, (frame, _) in frames if frame.f_globals is namespace]
    return "".join(report.format(chain=False)).rstrip()


# Comparing values


def plain(value: object) -> object:
    """The same value in Python's own types: an array becomes a list, and `np.int32` an `int`."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, str | bytes):
        return value
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, Set):
        return set(map(plain, value))
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, Sequence | Iterator | ValuesView):
        return list(map(plain, value))
    return value


def same(expected: object, got: object, tolerance: float = 1e-6) -> bool:
    """Whether two plain values are equal, apart from rounding errors and the kind of sequence."""
    if isinstance(expected, Integral) and isinstance(got, Integral):
        return expected == got
    if isinstance(expected, Real) and isinstance(got, Real):
        both_nan = math.isnan(expected) and math.isnan(got)
        return both_nan or math.isclose(expected, got, rel_tol=tolerance, abs_tol=1e-12)
    if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
        pairs = zip(expected, got, strict=False)
        return len(expected) == len(got) and all(same(a, b, tolerance) for a, b in pairs)
    if isinstance(expected, set) and isinstance(got, list | tuple):
        return len(expected) == len(got) and all(
            any(same(member, item, tolerance) for item in got) for member in expected
        )
    if isinstance(expected, dict) and isinstance(got, dict):
        return expected.keys() == got.keys() and all(
            same(expected[key], got[key], tolerance) for key in expected
        )
    return bool(expected == got)


def same_text(statement: "Example", printed: str) -> bool:
    """Whether a case printed what the page shows. `np.int32(1)` counts as `1`."""
    import doctest

    want, got = (re.sub(r"np\.\w+\(([^()]*)\)", r"\1", text) for text in (statement.want, printed))
    flags = sum(flag for flag, is_on in statement.options.items() if is_on)
    return doctest.OutputChecker().check_output(want, got, flags)


def _fault(statement: "Example", expected: Outcome, got: Outcome) -> str | None:
    """A report on one statement of the cases, or None if the answer gets it right."""
    if statement.exc_msg:
        is_right = got.error is not None and isinstance(got.error, type(expected.error))
        wanted = f"an error, {type(expected.error).__name__}"
    elif expected.printed:
        is_right = not got.error and same_text(statement, got.printed)
        wanted = statement.want
    elif statement.want:
        is_right = not got.error and same(expected.value, got.value)
        wanted = repr(expected.value)
    else:
        is_right, wanted = not got.error, ""
    return None if is_right else _report(statement.source, wanted, expected, got)


def _random_fault(script: str, solution: Trial, reader: Trial) -> str | None:
    """A report on the failing random case that has the shortest input, if any case fails."""
    failures = []
    with redirect_stdout(io.StringIO()):
        for seed in range(RANDOM_CASES):
            expected, got = solution.run_random(script, seed), reader.run_random(script, seed)
            if expected.error:
                raise ValueError(f"The solution fails a random case.\n{expected.traceback}")
            if got.error or not same(expected.value, got.value):
                failures.append((expected, got))
    if not failures:
        return None
    expected, got = min(failures, key=lambda pair: len(repr(pair[0].calls)))
    return _report(ast.unparse(ast.parse(script).body[-1]), repr(expected.value), expected, got)


# Saying what went wrong


def _report(source: str, wanted: str, expected: Outcome, got: Outcome) -> str:
    """What was passed, what was expected and what was returned."""
    parts = {"The case is": source}
    call = got.calls[-1] if got.calls else None
    if call:
        subject = call.name if len(got.calls) == 1 else f"In its last call, {call.name}"
        lines = [f"{name} = {_as_code(value)}" for name, value in call.arguments.items()]
        parts[f"{subject} was given"] = "\n".join(lines)
    parts["The expected result is"] = wanted

    # The case may go on to use what the function returned, and it may fail while it does so.
    has_returned = got.error is None or not _raised_in_call(got.error)
    returned = repr(plain(call.result)) if call and has_returned else ""
    forgot_return = returned == "None" and all(c.result is not None for c in expected.calls)
    if returned:
        parts["Your function returned"] = returned
    if forgot_return:
        return _paragraphs(parts) + (
            "\nA function returns None when it ends without a return statement. "
            "Printing a value does not return it."
        )
    if got.error:
        cause = "The case then stopped" if returned else "Your code stopped"
        parts[f"{cause} with an error"] = got.traceback
    elif (result := got.printed.rstrip() or repr(got.value)) != returned:
        parts["With your code, the result of the case is"] = result
    if not got.error and expected.value is not None and same(expected.value, got.value, 0.01):
        return (
            _paragraphs(parts) + "\nYour result is close. If you rounded it, remove the rounding."
        )
    return _paragraphs(parts)


def _raised_in_call(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_code.co_qualname.startswith("Trial._watched") for frame, _ in frames)


def _as_code(value: object) -> str:
    """An argument as the reader could type it, to try the case again."""
    if isinstance(value, np.ndarray):
        return f"np.array({value.tolist()})"
    if isinstance(value, np.random.Generator):
        return "a NumPy random generator"
    return "a function" if callable(value) else repr(plain(value))


def _paragraphs(parts: dict[str, str]) -> str:
    return "\n".join(
        f"{heading}:\n{textwrap.indent(text.rstrip(), '    ')}"
        for heading, text in parts.items()
        if text
    )
