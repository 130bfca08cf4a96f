"""The columns of sql/demo/sample.sql, at random: with ties, NULLs and weights of every sort."""

import json

import numpy as np


def random_sample(rows, seed):
    rng = np.random.default_rng(seed)
    label = rng.binomial(1, 0.35, rows)
    truth = rng.integers(0, 3, rows)
    actual = rng.gamma(4, 5, rows).round(1) + 1

    def scores(skill):
        risk = 1 / (1 + np.exp(-rng.normal(skill * (label - 0.6), 1)))
        return np.where(rng.random(rows) < 0.5, risk.round(1).clip(0.1, 0.9), risk)

    def probabilities(true_class):
        shares = rng.dirichlet(1.5 + np.eye(3)[true_class])
        return json.dumps((shares if rng.random() < 0.5 else shares.round(2)).tolist())

    columns = {
        "region": rng.choice(["north", "south", "7", "10"], rows),
        "weight": rng.choice([0, 1, 1, 1, 2, 3, 0.1, 0.7, 2.5], rows),
        "label": label,
        "score": scores(1.2),
        "score_b": scores(0.6),
        "predicted": (scores(1.2) >= 0.5).astype(int),
        "predicted_b": (scores(0.6) >= 0.5).astype(int),
        "amount": rng.gamma(2, 3, rows).round(2),
        "truth": truth,
        "decision": np.where(rng.random(rows) < 0.5, truth, rng.integers(0, 3, rows)),
        "probabilities": np.array([probabilities(true_class) for true_class in truth]),
        "point": np.array([json.dumps(rng.normal(2 * centre, 1.5, 2).tolist())
                           for centre in truth]),
        "actual": actual,
        "forecast": (actual * rng.lognormal(0, 0.3, rows)).round(1),
        "baseline": actual * rng.lognormal(0, 0.5, rows),
        "scale": rng.choice([2.0, 5.0, 0.3], rows),
        "query": rng.choice(list("abcdefgh"), rows),
        "relevance": rng.choice([0.0, 0, 0, 1, 2, 3], rows),
    }
    sample = {name: [None if rng.random() < 0.03 else x for x in values.tolist()]
              for name, values in columns.items()}
    for name in ("topics", "guessed_topics"):
        sample[name] = [None if rng.random() < 0.03 else json.dumps(
            rng.choice(["art", "law", "tax", "sport", name], rng.integers(4)).tolist())
            for _ in range(rows)]
    return {"id": list(range(1, rows + 1)), **sample}
