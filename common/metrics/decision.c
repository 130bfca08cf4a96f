/* Metrics of decisions at one threshold. */
#include "catalogue/formulas.h"
#include "math/interval.h"
#include "views/confusion.h"

double true_positives(const Confusion *c, const Args *args)
{
    return c->tp;
}

double false_positives(const Confusion *c, const Args *args)
{
    return c->fp;
}

double false_negatives(const Confusion *c, const Args *args)
{
    return c->fn;
}

double true_negatives(const Confusion *c, const Args *args)
{
    return c->tn;
}

SqlValue confusion_matrix(const Confusion *c, const Args *args)
{
    const char *const keys[] = {"{\"tp\":", ",\"fp\":", ",\"fn\":", ",\"tn\":"};
    const double cells[] = {c->tp, c->fp, c->fn, c->tn};
    Writer out = {.host = args->scratch};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        put_text(&out, keys[i]);
        put_number(&out, cells[i]);
    }
    put_text(&out, "}");
    return written_value(&out, VALUE_JSON);
}

/* Written so that rounding cannot take it past 1. */
static double share(double part, double rest)
{
    return ratio(part, part + rest);
}

double accuracy(const Confusion *c, const Args *args)
{
    return share(c->tp + c->tn, c->fp + c->fn);
}

double error_rate(const Confusion *c, const Args *args)
{
    return share(c->fp + c->fn, c->tp + c->tn);
}

double precision_score(const Confusion *c, const Args *args)
{
    return share(c->tp, c->fp);
}

double recall_score(const Confusion *c, const Args *args)
{
    return share(c->tp, c->fn);
}

double specificity(const Confusion *c, const Args *args)
{
    return share(c->tn, c->fp);
}

double false_positive_rate(const Confusion *c, const Args *args)
{
    return share(c->fp, c->tn);
}

double false_negative_rate(const Confusion *c, const Args *args)
{
    return share(c->fn, c->tp);
}

double negative_predictive_value(const Confusion *c, const Args *args)
{
    return share(c->tn, c->fn);
}

double alert_rate(const Confusion *c, const Args *args)
{
    return share(c->tp + c->fp, c->fn + c->tn);
}

double balanced_accuracy(const Confusion *c, const Args *args)
{
    return (recall_score(c, args) + specificity(c, args)) / 2;
}

/* From counts, so that a model that flags nothing scores 0 rather than undefined. */
static double f_score(const Confusion *c, double beta)
{
    if (c->tp == 0)
        return ratio(0, c->fp + c->fn);
    /* The two are in the ratio beta^2 : 1, with neither above 1 so that nothing overflows. */
    double miss = beta > 1 ? 1 : beta * beta, alarm = beta > 1 ? 1 / (beta * beta) : 1;
    if (UNLIKELY(c->tp < 0x1p-900)) { /* so that the products do not underflow */
        miss *= 0x1p200;
        alarm *= 0x1p200;
    }
    return share((miss + alarm) * c->tp, miss * c->fn + alarm * c->fp);
}

double f1_score(const Confusion *c, const Args *args)
{
    return f_score(c, 1);
}

double fbeta_score(const Confusion *c, const Args *args)
{
    return f_score(c, args->beta);
}

/* For formulas that multiply cells. */
static Confusion scaled_to_unit(const Confusion *c)
{
    double scale = unit_scale(confusion_total(c));
    return (Confusion){c->tp * scale, c->fp * scale, c->fn * scale, c->tn * scale};
}

double mcc(const Confusion *c, const Args *args)
{
    Confusion s = scaled_to_unit(c);
    double labels = (s.tp + s.fn) * (s.fp + s.tn), decisions = (s.tp + s.fp) * (s.fn + s.tn);
    /* One root rounds less, and gives a perfect model exactly 1; two cannot underflow. */
    double both = labels * decisions;
    double spread = both >= DBL_MIN ? sqrt(both) : sqrt(labels) * sqrt(decisions);
    return clamp(ratio(s.tp * s.tn - s.fp * s.fn, spread), -1, 1);
}

double cohen_kappa(const Confusion *c, const Args *args)
{
    Confusion s = scaled_to_unit(c);
    double chance_errors = (s.tp + s.fp) * (s.fp + s.tn) + (s.tp + s.fn) * (s.fn + s.tn);
    return clamp(ratio(2 * (s.tp * s.tn - s.fp * s.fn), chance_errors), -1, 1);
}

double jaccard_score(const Confusion *c, const Args *args)
{
    return share(c->tp, c->fp + c->fn);
}

double lift(const Confusion *c, const Args *args)
{
    return ratio(precision_score(c, args), share(c->tp + c->fn, c->fp + c->tn));
}

/* Vickers and Elkin's decision curve: the threshold's odds are the price of a false alarm. */
double net_benefit(const Confusion *c, const Args *args)
{
    double n = confusion_total(c), odds = args->threshold / (1 - args->threshold);
    return ratio(c->tp, n) - ratio(c->fp, n) * odds;
}

double precision_lower(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fp, args->level).lower;
}

double precision_upper(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fp, args->level).upper;
}

double recall_lower(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fn, args->level).lower;
}

double recall_upper(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fn, args->level).upper;
}

double total_cost(const Costs *costs, const Args *args)
{
    return costs->n > 0 ? costs->incurred : NAN;
}

double expected_cost(const Costs *costs, const Args *args)
{
    return ratio(costs->incurred, costs->n);
}

double normalized_cost(const Costs *costs, const Args *args)
{
    return ratio(costs->incurred, fmin(costs->flagging_all, costs->flagging_none));
}
