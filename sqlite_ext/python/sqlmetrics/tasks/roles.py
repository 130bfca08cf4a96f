"""The options that say what a column is. They stand together since tasks suggest each other."""

from ..options import Option, Takes

EACH = Takes.ONE_FOR_EACH_MODEL

LABEL = Option("label", "the true class: 0 or 1, true or false, or any names", as_spelled=True)
SCORE = Option("score", "a number that is higher where the label is more likely positive", EACH)
PREDICTED = Option("predicted", "the predicted class", EACH, as_spelled=True)
PROBABILITIES = Option("probabilities", "a column for each class, or one column of vectors",
                       Takes.SEVERAL_FOR_EACH_MODEL)
CONFIDENCE = Option("confidence", "the probability of the predicted class, of two", EACH)
ACTUAL = Option("actual", "the true number")
FORECAST = Option("forecast", "the predicted number", EACH)
VALUE = Option("value", "a grade: true or false, or a number where higher is better", EACH)
MODEL = Option("model", "in a log with a row for each model and item, the model's name",
               as_spelled=True)
ITEM = Option("item", "in such a log, the question or task", as_spelled=True)

POSITIVE = Option("positive", "the positive label, where labels are not 0 and 1", metavar="VALUE")
NEGATIVE = Option("negative", "the negative labels, so that others are skipped; or the word rest",
                  Takes.SEVERAL, "VALUE")
THRESHOLD = Option("threshold", "flag scores from here up; by default, as many as are positive",
                   metavar="T")
