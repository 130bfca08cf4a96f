/*
 * Finds a feature's kind, and puts its values in the order that its ranges need.
 *
 * A range must pick the same rows when it is run as SQL. So it may only end between two values that
 * SQL tells apart in the same way: not between '1' and '1.0' under as_number, and not among times
 * whose order as text differs from their order in time, as when the clocks go back.
 */
#include "segments/features.h"

#include "input/number_text.h"
#include "segments/iso_time.h"

enum { MOST_VALUES_WITHOUT_RANGES = 10 };

/* What a value is. Each is a bit, so that a set of them describes a feature. */
enum {
    IS_NUMBER = 1 << 0,
    IS_TEXT_NUMBER = 1 << 1,
    IS_TEXT_INFINITY = 1 << 2, /* as PostgreSQL's JSON has it in a column of numbers */
    IS_DATED_TIME = 1 << 3,
    IS_TIME_OF_DAY = 1 << 4,
    IS_MISSING = 1 << 5, /* NULL, or spelled as 'NA' and the like */
    IS_OTHER = 1 << 6,
};

/* Gives *position, by which values of one sort are ordered, unless it IS_MISSING or IS_OTHER. */
static unsigned classify(FeatureValue value, double *position)
{
    *position = value.number;
    if (value.type != JSON_STRING)
        return value.type == JSON_NUMBER ? IS_NUMBER
               : value.type == JSON_NULL ? IS_MISSING
                                         : IS_OTHER;
    TextMeaning meaning = read_number_text(value.text, position);
    if (meaning == TEXT_NUMBER)
        return isinf(*position) ? IS_TEXT_INFINITY : IS_TEXT_NUMBER;
    if (meaning == TEXT_MISSING)
        return IS_MISSING;
    TimeForm form = read_iso_time(value.text, position);
    return form == DATED_TIME ? IS_DATED_TIME : form == TIME_OF_DAY ? IS_TIME_OF_DAY : IS_OTHER;
}

typedef struct {
    Feature *feature;
    Host *host;
    uint8_t *sorts;    /* of each value, by its number */
    double *positions; /* likewise */
    bool *has_rows;    /* likewise */
} Ranking;

/* Sets the kind, and returns the sorts of value that are ordered. */
static unsigned choose_kind(Ranking *r)
{
    static const struct {
        FeatureKind kind;
        unsigned ordered, allowed;
    } kinds[] = {
        {NUMBERS, IS_NUMBER, IS_TEXT_INFINITY},
        {TEXT_NUMBERS, IS_NUMBER | IS_TEXT_NUMBER | IS_TEXT_INFINITY, 0},
        {TIMES, IS_DATED_TIME, 0},
        {TIMES, IS_TIME_OF_DAY, 0},
    };
    Feature *feature = r->feature;
    unsigned sorts = 0;
    for (uint32_t i = 0; i < feature->values.count && keep_going(r->host, 32); i++)
        sorts |= r->sorts[i] = (uint8_t)classify(numbered_value(feature, i), &r->positions[i]);
    for (size_t k = 0; k < COUNT_OF(kinds) && feature->kind == CATEGORIES && !failed(r->host);
         k++) {
        if (sorts & ~(kinds[k].ordered | kinds[k].allowed | IS_MISSING))
            continue;
        size_t distinct = 0;
        for (uint32_t i = 0; i < feature->values.count; i++)
            distinct += r->has_rows[i] && r->sorts[i] & kinds[k].ordered;
        if (distinct > MOST_VALUES_WITHOUT_RANGES) {
            feature->kind = kinds[k].kind;
            return kinds[k].ordered;
        }
    }
    return IS_NUMBER; /* a fraction among categories is written as a range too */
}

/* Whether this whole number is the nearest real, rounded to the zeros that it ends with. */
static bool could_spell_a_real(FeatureValue value)
{
    double unit = 1;
    for (int64_t digits = value.integer; digits != 0 && digits % 10 == 0; digits /= 10)
        unit *= 10;
    return fabs(value.number - (float)value.number) <= unit / 2;
}

/*
 * PostgreSQL's jsonb writes the real 85185128 as 85185130, which looks like an integer, but which
 * `=` would not find. A column of integers shows itself by a value that no real is written as.
 */
static bool may_be_reals(const Ranking *r)
{
    for (uint32_t i = 0; i < r->feature->values.count && keep_going(r->host, 8); i++) {
        FeatureValue value = numbered_value(r->feature, i);
        if (value.whole && !could_spell_a_real(value))
            return false;
    }
    return r->feature->kind != PLAIN_NAMES;
}

/*
 * Gives the ordered values the ranks from 1 up. They arrive sorted by type and then bytewise, which
 * is right for numbers and times, so only numbers that are written as text are sorted again.
 */
static bool move_ordered_first(Ranking *r, unsigned ordered)
{
    Feature *feature = r->feature;
    uint32_t *order = feature->order, count = (uint32_t)feature->values.count, found = 0;
    KeyedItem *items = host_alloc(r->host, count, sizeof *items);
    if (!items)
        return false;
    for (uint32_t rank = count - 1, end = count; rank > 0; rank--) {
        if (r->sorts[order[rank]] & ordered)
            items[found++] = (KeyedItem){key_of(r->positions[order[rank]]), .payload = order[rank]};
        else
            order[--end] = order[rank];
    }
    if (feature->kind == TEXT_NUMBERS && !sort_items(r->host, items, found))
        return false;
    for (uint32_t i = 0; i < found; i++)
        order[found - i] = (uint32_t)items[i].payload;
    feature->end_ordered = 1 + found;
    host_free(r->host, items);
    return true;
}

/* A cut is safe where all that comes before it is lower than all that comes after. */
static void find_cuts(const Ranking *r)
{
    Feature *feature = r->feature;
    double lowest = INFINITY, highest = -INFINITY;
    for (uint32_t rank = feature->end_ordered; rank-- > 1 && keep_going(r->host, 4);) {
        double position = r->positions[feature->order[rank]];
        feature->may_cut[rank] = position <= lowest;
        lowest = fmin(lowest, position);
    }
    for (uint32_t rank = 1; rank < feature->end_ordered && keep_going(r->host, 8); rank++) {
        double position = r->positions[feature->order[rank]];
        bool large_integers = rank > 1 && position == highest && feature->kind == NUMBERS &&
                              feature_value(feature, rank - 1).whole &&
                              feature_value(feature, rank).whole;
        feature->may_cut[rank] &= position > highest || large_integers;
        highest = fmax(highest, position);
    }
}

FeatureValue feature_number(const Feature *feature, uint32_t rank)
{
    FeatureValue value = feature_value(feature, rank);
    if (feature->kind != TEXT_NUMBERS)
        return value;
    double number;
    classify(value, &number);
    bool whole = fabs(number) < 1e15 && number == floor(number);
    return (FeatureValue){JSON_NUMBER, number, whole, .integer = whole ? (int64_t)number : 0};
}

bool rank_values(Feature *feature, const Cells *cells, const double *rows)
{
    Host *host = cells->host;
    size_t count = feature->values.count;
    Ranking r = {feature, host, host_alloc(host, count, sizeof *r.sorts),
                 host_alloc(host, count, sizeof *r.positions),
                 host_zalloc(host, count, sizeof *r.has_rows)};
    uint32_t *ranks = host_alloc(host, count, sizeof *ranks);
    feature->may_cut = host_zalloc(host, count, sizeof *feature->may_cut);
    if (failed(host) || !(feature->order = dictionary_order(&feature->values, host)))
        return false;
    for (size_t i = 0; i < cells->count && keep_going(host, 2); i++)
        r.has_rows[feature->value_of_cell[i]] |= rows[i] > 0;
    unsigned ordered = choose_kind(&r);
    if (failed(host) || !move_ordered_first(&r, ordered))
        return false;
    feature->may_be_reals = may_be_reals(&r);
    find_cuts(&r);

    for (uint32_t rank = 0; rank < count && keep_going(host, 2); rank++)
        ranks[feature->order[rank]] = rank;
    for (size_t i = 0; i < cells->count && !failed(host) && keep_going(host, 4); i++)
        feature->value_of_cell[i] = ranks[feature->value_of_cell[i]];
    host_free(host, r.sorts);
    host_free(host, r.positions);
    host_free(host, r.has_rows);
    host_free(host, ranks);
    return !failed(host);
}
