#include "base/scratch.h"
#include "check.h"
#include "math/poisson.h"
#include "summaries/source.h"
#include "summaries/pooled_curve.h"

enum { DRAWS = 200000 };

TEST(poisson_draws_have_the_right_chances)
{
    Poisson *stream = poisson_open(host);
    const double means[] = {1, 2, 7, 31, 32, 33, 150, 700};
    for (const double *mean = means; mean < means + COUNT_OF(means); mean++) {
        int seen[1000] = {0};
        for (int i = 0; i < DRAWS; i++)
            seen[(int)poisson_draw(stream, *mean)]++;
        double chi_square = 0, bins = 0, expected = DRAWS * exp(-*mean);
        for (size_t k = 0; k < COUNT_OF(seen); k++) {
            if (expected >= 5) {
                chi_square += (seen[k] - expected) * (seen[k] - expected) / expected;
                bins++;
            }
            expected *= *mean / ((double)k + 1);
        }
        CHECK(bins > 5 && chi_square < bins + 4 * sqrt(2 * bins));
    }
    host_free(host, stream);
}

TEST(poisson_draws_of_a_huge_mean_have_its_spread)
{
    Poisson *stream = poisson_open(host);
    const double means[] = {1e6, 5e9, 1e15, 1e19};
    for (const double *mean = means; mean < means + COUNT_OF(means); mean++) {
        double sum = 0, squares = 0;
        for (int i = 0; i < DRAWS; i++) {
            double z = (poisson_draw(stream, *mean) - *mean) / sqrt(*mean);
            sum += z;
            squares += z * z;
        }
        CHECK(fabs(sum) < 4 * sqrt(DRAWS));
        CHECK(fabs(squares - DRAWS) < 4 * sqrt(2 * DRAWS));
    }
    for (int i = 0; i < 1000; i++) {
        CHECK_CLOSE(poisson_draw(stream, 1e100), 1e100, 1e-15);
        CHECK_SAME(poisson_draw(stream, 0), 0);
    }
    host_free(host, stream);
}

/* Some of the scores Infinity, 1, 11/12 ... 0 and -Infinity. */
static void random_cells(ScoreCells *cells, bool infinities)
{
    double share = random_unit();
    for (int step = 13; step >= -1; step--) {
        double score = step > 12 ? INFINITY : step < 0 ? -INFINITY : step / 12.0;
        if (random_unit() < share && (infinities || isfinite(score)))
            cells->items[cells->count++] =
                (KeyedItem){.key = key_of(score), .weight = (double)(1 + random_bits() % 3)};
    }
}

static Args random_parameters(Host *scratch)
{
    double share = (double)(random_bits() % 5) / 4;
    return (Args){.scratch = scratch,
                  .threshold = 0.75 * share,
                  .beta = 2,
                  .cost_fp = (double)(random_bits() % 3),
                  .cost_fn = (double)(random_bits() % 4),
                  .max_fpr = 0.2 + 0.8 * share,
                  .min_recall = share,
                  .min_precision = share,
                  .max_alerts = 20 * share,
                  .level = 0.9,
                  .method = WORD_affine,
                  .loss = WORD_log_loss,
                  .bins = 4};
}

TEST(pooling_scores_for_a_bootstrap_changes_no_metric)
{
    Scratch scratch;
    scratch_open(&scratch, host);
    size_t cells_saved = 0;
    for (int trial = 0; trial < 500; trial++) {
        KeyedItem positives[15], negatives[15];
        PooledCurve cells = {{.items = positives}, {.items = negatives}}, pooled;
        random_cells(&cells.positives, trial % 2);
        random_cells(&cells.negatives, trial % 2);
        Curve curve = curve_of_cells(&cells);
        Args args = random_parameters(&scratch.host);
        for (const Function *metric = catalogue; metric < catalogue + FUNCTION_COUNT; metric++) {
            Source source = {SUMMARY_BINARY, .view = &curve};
            if (!kind_serves(SUMMARY_BINARY, metric) || !source_suits(&source, metric, host))
                continue;
            CHECK(pool_curve(&curve, metric, &args, LIMITED_SCORES, &pooled));
            Curve fewer = curve_of_cells(&pooled);
            Source of_fewer = source_reweighted(&source, &fewer);
            CHECK_CLOSE(source_metric(&of_fewer, metric, &args),
                        source_metric(&source, metric, &args), 1e-13);
            if (metric == &catalogue[FUNCTION_roc_auc])
                cells_saved += cells.negatives.count - pooled.negatives.count;
            scratch_clear(&scratch);
        }
    }
    CHECK(cells_saved > 500);
}
