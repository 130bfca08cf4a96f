#include "plots/series_look.h"

/* Okabe and Ito's colours, which the colour-blind can tell apart, with wine for their yellow. */
static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#000000", "#882255"};
static const char *const dashes[] = {"", " stroke-dasharray=\"9 4\"", " stroke-dasharray=\"2 3\""};
_Static_assert(COUNT_OF(colours) * COUNT_OF(dashes) >= MAX_SERIES, "each series has its own look");

const char *series_colour(int series)
{
    return series == NO_SERIES ? "#777" : colours[(size_t)series % COUNT_OF(colours)];
}

void put_series_stroke(Writer *out, int series)
{
    put_format(out, " fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\"%s", series_colour(series),
               dashes[(size_t)series / COUNT_OF(colours) % COUNT_OF(dashes)]);
}

void put_baseline_stroke(Writer *out, int series)
{
    put_format(out, " stroke=\"%s\" stroke-dasharray=\"5 5\"", series_colour(series));
}

bool fit_in_one_plot(size_t series, Host *host)
{
    if (series <= MAX_SERIES)
        return true;
    fail_limit(host, "series are past the limit of %d in one plot, got %zu", MAX_SERIES, series);
    return hint(host, "give the small ones one name, or GROUP BY to make several plots");
}
