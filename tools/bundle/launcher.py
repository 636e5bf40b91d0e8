"""The bundle's entry point. A player who double-clicked is shown what a terminal would show."""

import contextlib
import io
import multiprocessing
import sys
import traceback
import warnings

from tools.bundle.alert import alert


def main() -> None:
    multiprocessing.freeze_support()  # `playtest` starts its workers by running this program
    if was_started_from_the_desktop():
        run_without_a_terminal()
    else:
        run()


def was_started_from_the_desktop() -> bool:
    """Windows then gives no streams. Other desktops give a log, and pass no arguments."""
    return sys.stderr is None or not (sys.argv[1:] or sys.stderr.isatty())


def run() -> None:
    from game import cli  # here, so that a failed import is shown like any other error

    cli.main()


def run_without_a_terminal() -> None:
    """Show the output at the end, and the error messages only if the game failed."""
    output, errors = io.StringIO(), io.StringIO()
    status: int | str | None = 0
    warnings.simplefilter("ignore")  # the libraries' warnings would bury the message
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
            run()
    except SystemExit as end:
        status = end.code
    except Exception:
        status = 1
        traceback.print_exc(file=errors)
    print(errors.getvalue(), end="", file=sys.stderr)
    if text := output.getvalue() + (errors.getvalue() if status else ""):
        alert(text.removeprefix("goldmarch: ").strip())
    sys.exit(status)


if __name__ == "__main__":
    main()
