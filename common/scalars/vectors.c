/* Functions of one row's probabilities. */
#include <limits.h>

#include "base/show.h"
#include "catalogue/formulas.h"
#include "input/costs.h"
#include "input/vector.h"

SqlValue top_class(const Args *args)
{
    return tag_value(vector_class(args->vector, vector_top(args->vector)));
}

static bool costs_fit(const CostMatrix *costs, const Vector *vector, Host *host)
{
    if (vector->is_sql_array && !costs->is_array) {
        fail(host, "costs must be a JSON array where probabilities is a float8[], got an object");
        return hint(host, "the decision comes back as a bigint: for named decisions, pass "
                          "to_jsonb(probabilities)");
    }
    if (!vector->classes && costs->is_array && costs->truths.count != vector->count) {
        fail(host, "costs must have a row for each of the %zu probabilities, got %zu",
             vector->count, costs->truths.count);
        return hint(host, "rows are true classes and columns are decisions, so abstaining is a "
                          "column: [[0, 1, 0.1], [5, 0, 0.1]]");
    }
    return true;
}

static const Tag *classes_of(const Vector *vector, Host *scratch)
{
    if (vector->classes)
        return vector->classes;
    Tag *classes = host_alloc(scratch, vector->count, sizeof *classes);
    for (size_t i = 0; classes && i < vector->count; i++)
        classes[i] = vector_class(vector, i);
    return classes;
}

/* Has the cost matrix name the pair that it lacks. */
static SqlValue fail_unpriced(const Args *args, Tag decision)
{
    for (size_t i = 0; i < args->vector->count && !failed(args->scratch); i++)
        if (args->vector->values[i] > 0)
            cost_of(args->costs, vector_class(args->vector, i), decision, args->scratch);
    return null_value();
}

SqlValue bayes_decision(const Args *args)
{
    const Vector *vector = args->vector;
    const CostMatrix *costs = args->costs;
    Host *scratch = args->scratch;
    const Tag *truths = costs_fit(costs, vector, scratch) ? classes_of(vector, scratch) : NULL;
    const double *expected =
        truths ? decision_costs(costs, truths, vector->values, vector->count, scratch) : NULL;
    if (!expected)
        return null_value();
    double least = INFINITY;
    for (size_t d = 0; d < costs->decision_count; d++) {
        if (isnan(expected[d]))
            return fail_unpriced(args, costs->decisions[d]);
        least = fmin(least, expected[d]);
    }
    /* What ties in decimals must tie here too, whichever way the products were rounded. */
    size_t first = 0;
    while (expected[first] > least * (1 + 1e-12))
        first++;
    return tag_value(costs->decisions[first]);
}

/* The values must be small enough to add up. */
static SqlValue shares_of(double *values, const Vector *like, Host *scratch)
{
    Compensated running = {0};
    for (size_t i = 0; i < like->count; i++)
        compensated_add(&running, values[i]);
    double sum = compensated_value(running);
    if (sum == 0)
        return null_value();
    for (size_t i = 0; i < like->count; i++)
        values[i] = values[i] / sum + 0.0;
    return vector_result(like, values, scratch);
}

SqlValue normalize_probabilities(const Args *args)
{
    const Vector *vector = args->vector;
    double *scaled = host_alloc(args->scratch, vector->count, sizeof *scaled);
    if (!scaled || vector->count == 0)
        return null_value();
    double scale = unit_scale(vector->values[vector_top(vector)]);
    for (size_t i = 0; i < vector->count; i++)
        scaled[i] = vector->values[i] * scale;
    return shares_of(scaled, vector, args->scratch);
}

SqlValue softmax(const Args *args)
{
    const Vector *vector = args->vector;
    double largest = vector->count > 0 ? vector->values[vector_top(vector)] : -INFINITY;
    double *odds = host_alloc(args->scratch, vector->count, sizeof *odds);
    if (!odds || isinf(largest))
        return null_value();
    for (size_t i = 0; i < vector->count; i++)
        odds[i] = exp(vector->values[i] - largest);
    return shares_of(odds, vector, args->scratch);
}

static bool same_length(const Vector *priors, const char *name, const Args *args)
{
    return priors->classes || args->vector->classes || priors->count == args->vector->count ||
           fail(args->scratch, "%s must have the length of probabilities, %zu, got %zu", name,
                args->vector->count, priors->count);
}

/*
 * A model that never saw a class says nothing about it, so an old prior of 0 leaves the result
 * undefined. A class that from_priors does not even name is more likely misspelt, and a fault.
 */
static bool had_shares(const Vector *vector, const char *name, const Args *args)
{
    const Vector *from = args->from_priors;
    bool defined = true;
    for (size_t i = 0; i < vector->count; i++) {
        if (vector->values[i] == 0)
            continue;
        size_t position = vector_find(from, vector_class(vector, i));
        if (position == from->count) {
            fail(args->scratch, "from_priors must have a share for each class in %s, but lacks %s",
                 name, show_tag(vector_class(vector, i)).text);
            return hint(args->scratch, "name the classes alike in all three arguments");
        }
        defined &= from->values[position] > 0;
    }
    return defined;
}

SqlValue multiclass_adjust_prior(const Args *args)
{
    const Vector *vector = args->vector;
    double *values = host_alloc(args->scratch, vector->count, sizeof(double) + sizeof(int));
    if (!values || !same_length(args->from_priors, "from_priors", args) ||
        !same_length(args->to_priors, "to_priors", args))
        return null_value();
    bool defined = had_shares(vector, "probabilities", args);
    if (!had_shares(args->to_priors, "to_priors", args) || !defined)
        return null_value();

    /* Exponents are kept apart, since tiny priors would take the products out of range. */
    int *exponents = (int *)(values + vector->count), highest = INT_MIN / 2;
    for (size_t i = 0; i < vector->count; i++) {
        int p_exponent, from_exponent, to_exponent;
        double p = frexp(vector->values[i], &p_exponent);
        double from =
            frexp(vector_value(args->from_priors, vector_class(vector, i)), &from_exponent);
        double to = frexp(vector_value(args->to_priors, vector_class(vector, i)), &to_exponent);
        values[i] = p == 0 ? 0 : p * (to / from);
        exponents[i] = p_exponent + to_exponent - from_exponent;
        if (values[i] > 0 && exponents[i] > highest)
            highest = exponents[i];
    }
    for (size_t i = 0; i < vector->count; i++)
        values[i] = ldexp(values[i], exponents[i] - highest);
    return shares_of(values, vector, args->scratch);
}
