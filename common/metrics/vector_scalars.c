/* Functions of one row's probabilities. */
#include <limits.h>

#include "formulas.h"
#include "input/show.h"
#include "input/vector.h"

SqlValue top_class(const Args *args)
{
    return class_value(vector_class(args->vector, vector_top(args->vector)));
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

static bool same_length(const Vector *priors, const char *name, const Args *args)
{
    return priors->classes || args->vector->classes || priors->count == args->vector->count ||
           fail(args->scratch, "%s must have the length of probabilities, %zu, got %zu", name,
                args->vector->count, priors->count);
}

/* No reweighting gives a class that had no share a probability, or a new share. */
static bool had_shares(const Vector *vector, const char *name, const Args *args)
{
    for (size_t i = 0; i < vector->count; i++) {
        Class key = vector_class(vector, i);
        if (vector->values[i] > 0 && vector_value(args->from_priors, key) == 0) {
            fail(args->scratch, "from_priors must be above 0 for each class in %s, got 0 for %s",
                 name, show_class(key).text);
            return hint(args->scratch, "name the classes alike in all three arguments");
        }
    }
    return true;
}

SqlValue multiclass_adjust_prior(const Args *args)
{
    const Vector *vector = args->vector;
    double *values = host_alloc(args->scratch, vector->count, sizeof(double) + sizeof(int));
    if (!values || !same_length(args->from_priors, "from_priors", args) ||
        !same_length(args->to_priors, "to_priors", args) ||
        !had_shares(vector, "probabilities", args) ||
        !had_shares(args->to_priors, "to_priors", args))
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
