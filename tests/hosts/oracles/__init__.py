"""An independent value for every aggregate that returns a number.

Each module here has functions named as in SQL. They take the SQL arguments by name: an array for
each per-row argument, less the rows that SQL would skip, and a plain value for each parameter.
An optional argument that is left out is not passed. NaN or None stands for NULL.
"""

import importlib
import inspect
import pkgutil

ORACLES = {
    name: function
    for module in (importlib.import_module(f"{__name__}.{found.name}")
                   for found in pkgutil.iter_modules(__path__))
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__
}
