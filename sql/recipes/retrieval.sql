-- How good is each model's top 5, and how much of the catalogue does it show? Reads catalogue(item),
-- judgements(query, item, relevance) and results(model, query, item, place), with places from 1.
WITH models AS (SELECT DISTINCT model FROM results),
returned AS (SELECT model, query, item, as_number(place) AS place FROM results),
-- Every model gets every judgement, so that what it missed counts against it. A query with no
-- judgements is left out, since it would count as 0.
items AS (
  SELECT model, query, max(relevance) AS relevance, min(place) AS place
  FROM (SELECT model, query, item, relevance, NULL AS place FROM judgements, models
        UNION ALL SELECT model, query, item, NULL, place FROM returned) AS both_sides
  WHERE query IN (SELECT query FROM judgements) GROUP BY model, query, item),
quality AS (
  SELECT model, ndcg(relevance, -place, 5, query) AS ndcg,
         recall_at_k(relevance, -place, 5, query) AS recall,
         reciprocal_rank(relevance, -place, 5, query) AS mrr
  FROM items GROUP BY model),
-- An item's exposure is the sum of its places, discounted as in DCG. Items never shown have 0.
shown AS (
  SELECT model, item, sum(ln(2) / ln(place + 1)) AS exposure
  FROM returned WHERE place <= 5 GROUP BY model, item),
ranked AS (
  SELECT model, coalesce(exposure, 0) AS exposure,
         row_number() OVER (PARTITION BY model ORDER BY coalesce(exposure, 0)) AS i
  FROM models CROSS JOIN catalogue LEFT JOIN shown USING (model, item)),
reach AS (
  SELECT model, avg(CASE WHEN exposure > 0 THEN 1.0 ELSE 0 END) AS coverage,
         -- 0 if all items get the same exposure, and near 1 if one gets it all.
         (2 * sum(i * exposure) / nullif(sum(exposure), 0) - count(*) - 1) / count(*) AS exposure_gini
  FROM ranked GROUP BY model)
SELECT * FROM quality JOIN reach USING (model) ORDER BY model;
