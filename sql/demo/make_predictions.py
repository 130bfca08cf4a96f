"""Makes predictions.csv. README.md in this folder describes the data and gives its credit."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from statsmodels.datasets import randhie

MODELS = {
    "score": make_pipeline(StandardScaler(), LogisticRegression()),
    "challenger": HistGradientBoostingClassifier(max_depth=3, early_stopping=False, random_state=0),
}


def main() -> None:
    data = randhie.load_pandas().data
    label = (data.mdvis >= 10).astype(int)
    features = data.drop(columns="mdvis")
    # A person has a row for each year and no id. Keeping equal rows together keeps people together.
    same_features = features.groupby(list(features.columns)).ngroup()

    table = pd.DataFrame({
        "id": data.index + 1,
        "health": np.select([data.hlthp == 1, data.hlthf == 1, data.hlthg == 1],
                            ["poor", "fair", "good"], "excellent"),
        "plan": np.select([data.idp == 1, data.lncoins == 0], ["deductible", "free"], "shared"),
        "label": label,
    })
    for name, model in MODELS.items():
        table[name] = cross_val_predict(model, features, label, groups=same_features,
                                        cv=GroupKFold(5), method="predict_proba")[:, 1]
    # The extract fills a missing answer with a mean, so any other value than 0 or 1 is unknown.
    table["limitation"] = data.physlm.map({0: "no", 1: "yes"}).fillna("unknown")
    table["diseases"] = data.disea.round().astype(int)
    table["coinsurance"] = np.expm1(data.lncoins).round().astype(int)
    table["visits"] = data.mdvis
    table.to_csv(Path(__file__).with_name("predictions.csv"), index=False, float_format="%.4f")


if __name__ == "__main__":
    main()
