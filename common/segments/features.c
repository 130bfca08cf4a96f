/* Gives each cell a code on each feature: that of its value's bin, or of the value itself. */
#include "segments/features.h"

#include "input/number_text.h"
#include "math/bins.h"
#include "segments/where.h"

enum { MOST_VALUES_UNCUT = 10 };

/* One feature's values, by rank. */
typedef struct {
    Feature *feature;
    double *rows;
    uint32_t *codes;
    Host *host;
} Coding;

/* Text that an import leaves among numbers, or that PostgreSQL's JSON has for NaN and Infinity. */
static bool stands_for_a_number(FeatureValue value)
{
    double number;
    return value.type == JSON_STRING &&
           (spells_missing(value.text) ||
            (read_number_text(value.text, &number) == TEXT_NUMBER && isinf(number)));
}

static void find_numbers(Feature *feature, Host *host)
{
    feature->number_end = 1;
    for (uint32_t rank = 1; rank < feature->values.count && feature->numeric; rank++) {
        FeatureValue value = feature_value(feature, rank);
        feature->number_end += value.type == JSON_NUMBER;
        feature->numeric =
            (value.type == JSON_NUMBER || stands_for_a_number(value)) && keep_going(host, 8);
    }
}

/* The rows that have a number, if those are to be cut; else 0. */
static double rows_to_cut(const Coding *coding)
{
    double rows = 0;
    uint32_t distinct = 0;
    for (uint32_t rank = 1; rank < coding->feature->number_end; rank++) {
        rows += coding->rows[rank];
        distinct += coding->rows[rank] > 0;
    }
    return coding->feature->numeric && distinct > MOST_VALUES_UNCUT ? rows : 0;
}

/* An edge belongs to the bin below it, unless it is several edges: then it is a bin by itself. */
static void cut_into_bins(Coding *coding, double total)
{
    Feature *feature = coding->feature;
    double below = 0;
    bool after_edge = false;
    uint32_t bin = 0, previous = 0;
    for (uint32_t rank = 1; rank < feature->number_end && keep_going(coding->host, 4); rank++) {
        double rows = coding->rows[rank];
        int edges = quantiles_reached((below + rows) / total, FEATURE_BINS) -
                    quantiles_reached(below / total, FEATURE_BINS);
        if (rows > 0 && below > 0 && (after_edge || edges > 1)) {
            FeatureValue cut =
                cut_between(feature_value(feature, previous), feature_value(feature, rank));
            feature->cuts[++bin] = number_literal(cut);
            /* Values whose rows were all skipped go where the cut puts them. */
            while (++previous < rank)
                coding->codes[previous] += feature_value(feature, previous).number >= cut.number;
        }
        coding->codes[rank] = bin;
        if (rows > 0) {
            after_edge = edges > 0;
            previous = rank;
            below += rows;
        }
    }
    feature->code_count = feature->bin_count = bin + 1;
    feature->cuts[0] = cut_below(feature, 1);
    feature->cuts[bin + 1] = cut_below(feature, feature->number_end);
}

/* The values that are in no bin: either those with enough rows for a condition, or the others. */
static void code_values(Coding *coding, bool common)
{
    Feature *feature = coding->feature;
    for (uint32_t rank = 0; rank < feature->values.count && keep_going(coding->host, 2); rank++) {
        bool binned = feature->bin_count > 0 && rank > 0 && rank < feature->number_end;
        if (binned || (coding->rows[rank] >= MIN_ROWS) != common)
            continue;
        feature->has_rare_rows |= !common && coding->rows[rank] > 0;
        feature->rank_of_code[feature->code_count] = rank;
        coding->codes[rank] = feature->code_count++;
    }
}

static bool code_feature(Feature *feature, const Cells *cells)
{
    Host *host = cells->host;
    size_t count = feature->values.count;
    Coding coding = {feature, host_zalloc(host, count, sizeof(double)),
                     host_alloc(host, count, sizeof(uint32_t)), host};
    uint32_t *ranks = host_alloc(host, count, sizeof *ranks);
    feature->rank_of_code = host_alloc(host, count, sizeof *feature->rank_of_code);
    feature->order = dictionary_order(&feature->values, host);
    if (!coding.rows || !coding.codes || !ranks || !feature->rank_of_code || !feature->order)
        return false;
    for (uint32_t rank = 0; rank < count && keep_going(host, 2); rank++)
        ranks[feature->order[rank]] = rank;
    for (size_t i = 0; i < cells->count && !failed(host) && keep_going(host, 4); i++)
        coding.rows[ranks[feature->codes[i]]] += cells->samples[i].rows;

    find_numbers(feature, host);
    double total = rows_to_cut(&coding);
    if (total > 0)
        cut_into_bins(&coding, total);
    code_values(&coding, true);
    feature->common_count = feature->code_count;
    code_values(&coding, false);

    for (size_t i = 0; i < cells->count && !failed(host) && keep_going(host, 4); i++)
        feature->codes[i] = coding.codes[ranks[feature->codes[i]]];
    host_free(host, coding.rows);
    host_free(host, coding.codes);
    host_free(host, ranks);
    return !failed(host);
}

static Tag name_of(const Feature *feature)
{
    return (Tag){TAG_TEXT, span_size(feature->name), .text = feature->name.at};
}

bool code_features(Features *features, const Cells *cells)
{
    Feature *items = features->items;
    for (int i = 0; i < features->count; i++) {
        Feature feature = items[i];
        if (!code_feature(&feature, cells))
            return false;
        int at = i;
        for (; at > 0 && tag_compare(name_of(&items[at - 1]), name_of(&feature)) > 0; at--)
            items[at] = items[at - 1];
        items[at] = feature;
    }
    return true;
}
