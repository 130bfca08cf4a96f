#include "metrics/bin_test.h"

#include "math/chi_square.h"

enum { LEAST_EXPECTED = 5 };

static double size_of(BinCounts bin)
{
    return bin.reference + bin.current;
}

static BinCounts merged(BinCounts a, BinCounts b)
{
    return (BinCounts){a.reference + b.reference, a.current + b.current};
}

static bool is_rare(const BinTest *test, BinCounts bin)
{
    double smaller_side = fmin(test->total.reference, test->total.current);
    return size_of(bin) * smaller_side < LEAST_EXPECTED * size_of(test->total);
}

static void count_bin(BinTest *test, BinCounts bin)
{
    if (size_of(bin) == 0)
        return;
    double gap = bin.reference / test->total.reference - bin.current / test->total.current;
    compensated_add(&test->sum, gap * gap / size_of(bin));
    test->count++;
}

void bin_test_add(BinTest *test, BinCounts bin)
{
    if (test->ordered || is_rare(test, bin)) {
        bin = test->rare = merged(test->rare, bin);
        if (!test->ordered || is_rare(test, bin))
            return;
        test->rare = (BinCounts){0};
    }
    if (test->ordered || size_of(test->spare) == 0 || size_of(bin) < size_of(test->spare)) {
        count_bin(test, test->spare);
        test->spare = bin;
    } else {
        count_bin(test, bin);
    }
}

double bin_test_p_value(BinTest test)
{
    if (is_rare(&test, test.rare)) {
        count_bin(&test, merged(test.spare, test.rare));
    } else {
        count_bin(&test, test.spare);
        count_bin(&test, test.rare);
    }
    double statistic = compensated_value(test.sum) * test.total.reference * test.total.current;
    return chi_square_tail(statistic, test.count - 1);
}
