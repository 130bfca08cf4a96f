/* Fewer distinct scores, for summaries of bounded size. */
#include "catalogue/formulas.h"
#include "math/rounding.h"

/* Down, so that score >= t and coarse_score >= t agree for every t of that many digits. */
double coarse_score(const Args *args)
{
    return floor_to_digits(args->score, (int)args->digits);
}
