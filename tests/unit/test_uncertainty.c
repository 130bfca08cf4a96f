/* What SQL tests cannot reach: the last digits of a quantile, billions of rows, and failures. */
#include "check.h"

#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "math/interval.h"
#include "views/paired.h"

TEST(critical_values_have_every_digit)
{
    /* sqrt(2) erfinv(level), from SciPy */
    const double cases[][2] = {
        {1e-300, 1.2533141373155002e-300}, {1e-5, 1.2533141373483121e-05},
        {0.5, 0.6744897501960818},         {0.5 + 0x1p-53, 0.6744897501960819},
        {0.95, 1.959963984540054},         {0.999999, 4.8916384756929325},
        {1 - 0x1p-53, 8.292361075813595},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_CLOSE(normal_critical_value(cases[i][0]) / cases[i][1], 1, 1e-15);
}

TEST(mcnemar_holds_for_ten_billion_disagreements)
{
    /* The binomial terms, summed in 50-digit arithmetic */
    const struct {
        int64_t only_a_right;
        double pvalue;
    } cases[] = {{4999999999, 0.9999920211543921},
                 {4999900000, 0.04550134372108782},
                 {5001500000, 9.816309328722827e-198},
                 {16, 0},
                 {15, 0}};
    const int64_t rows = 10000000000;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PairedDecisions counts = {rows, cases[i].only_a_right, rows - cases[i].only_a_right};
        CHECK_CLOSE(mcnemar_pvalue(&counts, &(Args){.scratch = host}), cases[i].pvalue,
                    1e-12 * cases[i].pvalue);
    }
}

/* Model a is perfect and model b constant, so the difference is 1/2 unless `test` fails. */
static double difference_under(TestHost *test)
{
    enum { ROWS = 100000 };
    static KeyedItem rows[2][ROWS];
    for (int label = 0; label <= 1; label++)
        for (size_t i = 0; i < ROWS; i++)
            rows[label][i] = (KeyedItem){key_of(label + random_unit()), .payload = key_of(0)};
    PairedScores pairs = {{rows[0], rows[1]}, {ROWS, ROWS}};
    Scratch scratch;
    double difference =
        roc_auc_diff(&pairs, &(Args){.scratch = scratch_open(&scratch, &test->host)});
    scratch_clear(&scratch);
    CHECK(test->blocks == 0);
    return difference;
}

TEST(the_paired_test_stops_at_any_refusal_or_cancellation)
{
    TestHost whole, test;
    test_host_open(&whole);
    CHECK_SAME(difference_under(&whole), 0.5);
    CHECK(whole.allocations > 2 && whole.polls > 2);
    for (long at = 1; at <= whole.allocations; at++) {
        test_host_open(&test);
        test.refuse_at = at;
        CHECK(isnan(difference_under(&test)) && test.fault.cause == FAULT_MEMORY);
    }
    for (long at = 1; at <= whole.polls; at *= 4) {
        test_host_open(&test);
        test.cancel_at = at;
        difference_under(&test);
        CHECK(test.fault.cause == FAULT_CANCELLED);
    }
}
