/*
 * The chance that k of a task's n samples include one of m marked ones: 1 - C(n - m, k) / C(n, k).
 *
 * The binomials overflow long before their ratio is small, so it is found as a product, one draw at
 * a time. The ratio stays the same when k and m change places, so the smaller counts the draws.
 */
#include "catalogue/formulas.h"
#include "views/task_samples.h"

/* They sum to 1. Each is found on its own, since a small one would not survive a subtraction. */
typedef struct {
    double some, none;
} Chance;

static Chance chance_of_drawing(int64_t marked, int64_t k, int64_t n, Host *host)
{
    if (marked + k > n)
        return (Chance){1, 0};
    int64_t draws = marked < k ? marked : k, targets = marked + k - draws;
    double some = 0, none = 1;
    for (int64_t left = n; left > n - draws && keep_going(host, 2); left--) {
        some += none * (double)targets / (double)left;
        none *= (double)(left - targets) / (double)left;
        if (none < DBL_MIN)
            return (Chance){1, 0};
    }
    /* Near 1 a sum could round past it. One draw stays a plain share, as avg() would give it. */
    return (Chance){draws > 1 && some > 0.5 ? 1 - none : some, none};
}

typedef double Passing(Samples samples, int64_t k, Host *host);

static double mean_over_tasks(Passing *passing, const TaskSamples *samples, const Args *args)
{
    int64_t k = (int64_t)args->k;
    Compensated sum = {0};
    for (size_t i = 0; i < samples->count; i++) {
        if (samples->tasks[i].all < k || !keep_going(args->scratch, 2))
            return NAN;
        compensated_add(&sum, passing(samples->tasks[i], k, args->scratch));
    }
    return ratio(compensated_value(sum), (double)samples->count);
}

static double some_correct(Samples samples, int64_t k, Host *host)
{
    return chance_of_drawing(samples.correct, k, samples.all, host).some;
}

static double none_wrong(Samples samples, int64_t k, Host *host)
{
    return chance_of_drawing(samples.all - samples.correct, k, samples.all, host).none;
}

double pass_at_k(const TaskSamples *samples, const Args *args)
{
    return mean_over_tasks(some_correct, samples, args);
}

double pass_all_k(const TaskSamples *samples, const Args *args)
{
    return mean_over_tasks(none_wrong, samples, args);
}
