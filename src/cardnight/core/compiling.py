"""Numba, as the kernels use it. Importing this loads Numba."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from cardnight.core.kernel_cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba's runtime nothing counts references, and code that allocates does not compile.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_choosing_cache = threading.Lock()


def compiled(function: F) -> F:
    """For a function that other compiled functions call."""
    return cast("F", numba.njit(**_OPTIONS, no_cfunc_wrapper=True)(function))


def inlined(function: F) -> F:
    """As `compiled`, for a hot function whose call, array by array, would cost too much.

    Numba also inlines whatever it first compiles on this function's behalf.
    """
    return cast("F", numba.njit(**_OPTIONS, no_cfunc_wrapper=True, forceinline=True)(function))


def entry_point(signature: str) -> Callable[[F], F]:
    """For a function that Python calls. It is compiled, or read from the cache, on import."""

    def decorate(function: F) -> F:
        folder = cache_folder(game=function.__module__.split(".")[2])
        config: Any = numba.config
        with _choosing_cache:  # the setting is global, and read as a function is decorated
            theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
            try:
                dispatcher: Any = numba.njit(**_OPTIONS, cache=folder is not None)(function)
            finally:
                config.CACHE_DIR = theirs
        dispatcher.compile(signature)
        dispatcher.disable_compile()
        return cast("F", dispatcher)

    return decorate
