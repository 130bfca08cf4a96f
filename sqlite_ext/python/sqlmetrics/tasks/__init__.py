"""The kinds of model that a report can be about. A task is one file, and a line here."""

from .classes import Classes
from .confidences import Confidences
from .numbers import Numbers
from .probabilities import Probabilities
from .scores import Scores
from .task import Metric, Model, Task
from .values import Values

__all__ = ["TASKS", "Metric", "Model", "Task"]

TASKS: tuple[type[Task], ...] = (Scores, Classes, Probabilities, Confidences, Numbers, Values)
