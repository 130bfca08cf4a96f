/* The check that an interval's two ends are in order. */
#include "base/decimal.h"
#include "catalogue/formulas.h"

static bool in_order(const Row *row, const char *advice, Host *host)
{
    if (!(row->lower_bound > row->upper_bound))
        return true;
    fail(host, "lower_bound must not be above upper_bound, got %s and %s",
         format_number(row->lower_bound).text, format_number(row->upper_bound).text);
    return hint(host, "%s", advice);
}

bool bounds_in_order(const Row *row, Host *host)
{
    return in_order(row,
                    "the order is actual, lower_bound, upper_bound; where a model's quantiles "
                    "cross, pass the smaller of the two first",
                    host);
}

bool whisker_in_order(const Row *row, Host *host)
{
    return in_order(row, "the order is name, value, lower_bound, upper_bound", host);
}
