"""For tests that change the whole process, or that would crash it if they failed."""

import ctypes
import multiprocessing
import signal
from concurrent.futures import ProcessPoolExecutor

import _sqlite3


def call_with_deadline(seconds, function, *arguments):
    signal.alarm(seconds)
    return function(*arguments)


def in_child(function, *arguments, seconds=120):
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(call_with_deadline, seconds, function, *arguments).result()


def sqlite_heap():
    """The bytes in use by the SQLite that Python has loaded."""
    process = ctypes.CDLL(None)  # has it if it was preloaded, or is part of Python
    library = process if hasattr(process, "sqlite3_memory_used") else ctypes.CDLL(_sqlite3.__file__)
    memory_used = library.sqlite3_memory_used
    memory_used.restype = ctypes.c_int64
    return memory_used()
