"""Custom contract types for import-linter. `pyproject.toml` registers them."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoCycles(Contract):
    """Fails if any module imports itself, directly or through other modules.

    Imports inside functions and under `TYPE_CHECKING` count. The built-in `acyclic_siblings`
    compares whole packages, so it would forbid two packages that use different parts of each other.
    """

    def check(self, graph: ImportGraph, verbose: bool, **_options: Any) -> ContractCheck:
        cycles = [[_describe(graph, *step) for step in pairwise(cycle)] for cycle in _cycles(graph)]
        return ContractCheck(kept=not cycles, metadata={"cycles": cycles})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for cycle in check.metadata["cycles"]:
            output.print_error("These imports form a cycle:")
            for step in cycle:
                output.print_error(f"- {step}", bold=False)
            output.new_line()


def _cycles(graph: ImportGraph) -> Iterator[list[str]]:
    """Yields cycles that share no import. Each starts and ends with the same module."""
    imports = {
        module: sorted(graph.find_modules_directly_imported_by(module))
        for module in sorted(graph.modules)
    }
    while True:
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]  # graphlib lists each module before its importer
        else:
            return
        yield cycle
        for importer, imported in pairwise(cycle):
            imports[importer].remove(imported)


def _describe(graph: ImportGraph, importer: str, imported: str) -> str:
    details = graph.get_import_details(importer=importer, imported=imported)
    lines = ", ".join(f"l.{it['line_number']}" for it in details)
    return f"{importer} -> {imported} ({lines})"
