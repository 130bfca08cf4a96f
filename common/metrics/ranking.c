/*
 * Metrics of ranked lists. Items with equal scores form a tie, in which every order is as likely
 * as any other, and each metric is its expected value over those orders.
 *
 * No order is ever tried. A metric is a sum over ranks, and the expectation of a sum is the sum of
 * the expectations, so it is enough to know what one place in a tie holds on average: the tie's
 * mean gain, or a relevant item with the chance of drawing one from it.
 * Each metric walks down the ties once. A tie that the cut-off divides counts for its upper places.
 */
#include "catalogue/formulas.h"
#include "views/rankings.h"

/* A walk down the ties that have a place in the top k and hold something relevant. */
typedef struct {
    const RankedList *list;
    Host *host;
    size_t top; /* items retrieved and within the cut-off */

    size_t above, size; /* the tie is list->items[above .. above + size - 1] */
    size_t places;      /* how many of its ranks are in the top */
    size_t relevant_above, relevant;
} Tie;

static size_t cut_off(size_t count, double k)
{
    return k < (double)count ? (size_t)k : count;
}

static Tie before_first_tie(const RankedList *list, const Args *args)
{
    return (Tie){.list = list, .host = args->scratch, .top = cut_off(list->retrieved, args->k)};
}

static bool next_tie(Tie *tie)
{
    const KeyedItem *items = tie->list->items;
    size_t end = tie->above + tie->size;
    tie->relevant_above += tie->relevant;
    for (tie->relevant = 0; tie->relevant == 0;) {
        if (end >= tie->top)
            return false;
        tie->above = end;
        for (; end < tie->list->retrieved && items[end].key == items[tie->above].key; end++)
            tie->relevant += items[end].weight > 0;
        tie->size = end - tie->above;
        if (!keep_going(tie->host, tie->size))
            return false;
    }
    tie->places = (end < tie->top ? end : tie->top) - tie->above;
    return true;
}

typedef double ListMetric(const RankedList *list, const Args *args);

/* No term is negative, so a compensated sum is the same in any order, to its last bit or so. */
static double over_queries(ListMetric *metric, const Rankings *rankings, const Args *args)
{
    if (rankings->count == 0)
        return NAN;
    if (!rankings->by_query)
        return metric(rankings->lists, args);
    double scale = unit_scale((double)rankings->count) / 2; /* the sum must not overflow */
    Compensated sum = {0};
    for (size_t i = 0; i < rankings->count && keep_going(args->scratch, 16); i++) {
        double value = metric(&rankings->lists[i], args);
        if (isinf(value))
            return value;
        compensated_add(&sum, isnan(value) ? 0 : value * scale);
    }
    return compensated_value(sum) / ((double)rankings->count * scale);
}

/* Gains */

typedef double Gain(double relevance);

static double linear_gain(double relevance)
{
    return relevance;
}

static double exponential_gain(double relevance)
{
    return relevance < 1 ? expm1(relevance * log(2)) : exp2(relevance) - 1;
}

static double discount(size_t items_above)
{
    return 1 / log2((double)items_above + 2);
}

/* Gains are summed times this, so that no finite relevance overflows or underflows. */
static double gain_scale(const KeyedItem *items, size_t count, Gain *gain)
{
    double highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = items[i].weight > highest ? items[i].weight : highest;
    return unit_scale(gain(highest));
}

/* Each place in a tie has its mean gain. */
static double scaled_dcg(const RankedList *list, const Args *args, Gain *gain, double scale)
{
    Compensated sum = {0};
    for (Tie tie = before_first_tie(list, args); next_tie(&tie);) {
        Compensated gains = {0}, discounts = {0};
        for (size_t i = 0; i < tie.size && keep_going(tie.host, 4); i++) {
            compensated_add(&gains, gain(list->items[tie.above + i].weight) * scale);
            if (i < tie.places)
                compensated_add(&discounts, discount(tie.above + i));
        }
        compensated_add(&sum,
                        compensated_value(gains) / (double)tie.size * compensated_value(discounts));
    }
    return compensated_value(sum);
}

static double scaled_ideal_dcg(const RankedList *list, const Args *args, Gain *gain, double scale)
{
    uint64_t few[256];
    uint64_t *keys =
        list->count <= COUNT_OF(few) ? few : host_alloc(args->scratch, list->count, sizeof *keys);
    if (!keys)
        return NAN;
    size_t relevant = 0;
    for (size_t i = 0; i < list->count; i++) {
        keys[relevant] = key_of(list->items[i].weight);
        relevant += list->items[i].weight > 0;
    }
    size_t top = sort_keys(args->scratch, keys, relevant) ? cut_off(relevant, args->k) : 0;
    Compensated sum = {0};
    for (size_t i = 0; i < top && keep_going(args->scratch, 4); i++)
        compensated_add(&sum, gain(value_of_key(keys[i])) * scale * discount(i));
    if (keys != few)
        host_free(args->scratch, keys);
    return compensated_value(sum);
}

/* The gains that count are those down to the end of the tie that the cut-off falls in. */
static double dcg_with(Gain *gain, const RankedList *list, const Args *args)
{
    size_t counted = cut_off(list->retrieved, args->k);
    while (counted < list->retrieved && list->items[counted].key == list->items[counted - 1].key)
        counted++;
    double scale = gain_scale(list->items, counted, gain);
    return scaled_dcg(list, args, gain, scale) / scale;
}

static double ndcg_with(Gain *gain, const RankedList *list, const Args *args)
{
    double scale = gain_scale(list->items, list->count, gain);
    double ideal = scaled_ideal_dcg(list, args, gain, scale);
    return clamp(ratio(scaled_dcg(list, args, gain, scale), ideal), 0, 1);
}

static double list_dcg(const RankedList *list, const Args *args)
{
    return dcg_with(linear_gain, list, args);
}

static double list_ndcg(const RankedList *list, const Args *args)
{
    return ndcg_with(linear_gain, list, args);
}

static double list_dcg_exp(const RankedList *list, const Args *args)
{
    return dcg_with(exponential_gain, list, args);
}

static double list_ndcg_exp(const RankedList *list, const Args *args)
{
    return ndcg_with(exponential_gain, list, args);
}

/* Counts of relevant items */

static double all_relevant(const RankedList *list)
{
    size_t relevant = 0;
    for (size_t i = 0; i < list->count; i++)
        relevant += list->items[i].weight > 0;
    return (double)relevant;
}

static double relevant_in_top(const RankedList *list, const Args *args)
{
    double found = 0;
    for (Tie tie = before_first_tie(list, args); next_tie(&tie);)
        found += (double)tie.relevant * ((double)tie.places / (double)tie.size);
    return found;
}

static double list_precision(const RankedList *list, const Args *args)
{
    return ratio(relevant_in_top(list, args), isnan(args->k) ? (double)list->retrieved : args->k);
}

static double list_recall(const RankedList *list, const Args *args)
{
    return ratio(relevant_in_top(list, args), all_relevant(list));
}

/*
 * In a tie of n with r relevant, a place holds a relevant item with chance r / n. Given that, each
 * place above it in the tie holds another with chance (r - 1) / (n - 1).
 */
static double list_average_precision(const RankedList *list, const Args *args)
{
    Compensated sum = {0};
    for (Tie tie = before_first_tie(list, args); next_tie(&tie);) {
        double r = (double)tie.relevant, n = (double)tie.size;
        double chance = r / n, chance_of_another = n > 1 ? (r - 1) / (n - 1) : 0;
        for (size_t i = 0; i < tie.places && keep_going(tie.host, 1); i++) {
            double found = (double)(tie.relevant_above + 1) + (double)i * chance_of_another;
            compensated_add(&sum, chance * found / (double)(tie.above + i + 1));
        }
    }
    return clamp(ratio(compensated_value(sum), all_relevant(list)), 0, 1);
}

/* The first relevant item */

typedef struct {
    double chance, reciprocal_rank;
} FirstHit;

/*
 * If the i places above it in a tie all missed, a place hits with chance r / (n - i). Taking the
 * chance of missing as 1 - the hits so far, not as a product, keeps rounding from building up.
 */
static FirstHit first_hit(const RankedList *list, const Args *args)
{
    Tie tie = before_first_tie(list, args);
    if (!next_tie(&tie))
        return (FirstHit){0, 0};
    Compensated hit = {0}, reciprocal = {0};
    for (size_t i = 0; i < tie.places && keep_going(tie.host, 4); i++) {
        double all_missed = compensated_difference((Compensated){1, 0}, hit);
        if (all_missed < 0x1p-64)
            break;
        double here = all_missed * ((double)tie.relevant / (double)(tie.size - i));
        compensated_add(&hit, here);
        compensated_add(&reciprocal, here / (double)(tie.above + i + 1));
        if (tie.size - i == tie.relevant)
            return (FirstHit){1, compensated_value(reciprocal)};
    }
    return (FirstHit){compensated_value(hit), compensated_value(reciprocal)};
}

static double list_hit_rate(const RankedList *list, const Args *args)
{
    return first_hit(list, args).chance;
}

static double list_reciprocal_rank(const RankedList *list, const Args *args)
{
    return first_hit(list, args).reciprocal_rank;
}

#define OVER_QUERIES(name, list_metric)                                                            \
    double name(const Rankings *rankings, const Args *args)                                        \
    {                                                                                              \
        return over_queries(list_metric, rankings, args);                                          \
    }

OVER_QUERIES(dcg, list_dcg)
OVER_QUERIES(ndcg, list_ndcg)
OVER_QUERIES(dcg_exp, list_dcg_exp)
OVER_QUERIES(ndcg_exp, list_ndcg_exp)
OVER_QUERIES(precision_at_k, list_precision)
OVER_QUERIES(recall_at_k, list_recall)
OVER_QUERIES(average_precision_at_k, list_average_precision)
OVER_QUERIES(hit_rate_at_k, list_hit_rate)
OVER_QUERIES(reciprocal_rank, list_reciprocal_rank)
