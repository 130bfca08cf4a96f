"""What it costs to read values as other tools write them."""

from bench.floor import AUC, NOISE, query, ratios
from bench.hosts import Host
from bench.measure import Bench, check_agree

PREDICTED = f"((label + {NOISE} / 800) % 2)"
CHANCE = f"(100 + {NOISE} / 2)"  # in thousandths


def named(number: str, zero: str, one: str) -> str:
    return f"CASE {number} WHEN 0 THEN '{zero}' ELSE '{one}' END"


def classes(bench: Bench, host: Host) -> None:
    """Clusterings keep the same state but apply no spelling rules, so they are the control."""
    tables = {"integer classes": ("label", PREDICTED),
              "named classes": (named("label", "cat", "dog"), named(PREDICTED, "cat", "dog")),
              "`'True'` against 1": (named("label", "False", "True"), PREDICTED)}
    accuracies = []
    for name, (truth, predicted) in tables.items():
        rows = f"SELECT {truth} AS y, {predicted} AS p FROM t LIMIT {bench.rows // 5}"
        with host.table("v", rows):
            ruled = query("multiclass_accuracy(y, p)", table="v")
            accuracies.append(host.value(ruled))
            ratios(bench, host, query("adjusted_rand_index(y, p)", table="v"),
                   {f"with the spelling rules ÷ without, {name}": (ruled, 1.1)})
    check_agree("the spellings of classes", *accuracies)


def vectors(bench: Bench, host: Host) -> None:
    def vector(separator: str) -> str:
        return f"'[0.' || (1000 - {CHANCE}) || '{separator}0.' || {CHANCE} || ']'"

    with host.table("v", f"""SELECT label, {vector(', ')} AS plain, {vector(' ')} AS printed
                             FROM t LIMIT {bench.rows // 5}"""):
        plain, printed = (query(f"multiclass_log_loss(label, {column})", table="v")
                          for column in ("plain", "printed"))
        check_agree("the spellings of vectors", host.value(plain), host.value(printed))
        ratios(bench, host, plain, {"vectors as NumPy prints them ÷ as JSON": (printed, None)})


def inputs(bench: Bench) -> None:
    """Values from other tools

    The rules for two spellings of a class run once for each group. The first three rows time
    `multiclass_accuracy` against `adjusted_rand_index`, which keeps the same state and has no such
    rules. They and the vectors, which have two classes, run on 1M rows.
    """
    for host in bench.hosts:
        classes(bench, host)
        vectors(bench, host)
        ratios(bench, host, query(AUC), {
            "`roc_auc` through `as_label` and `as_number` ÷ on the typed columns themselves":
                (query("roc_auc(as_label(label), as_number(score))"), None)})
