/*
 * The JSON is read into a row for each true class. A row lists only the decisions that it has a
 * cost for, sorted by their positions among all the decisions, so a sparse matrix over many classes
 * stays small.
 */
#include "input/costs.h"

#include "catalogue/formulas.h"
#include "containers/sort.h"
#include "input/json.h"
#include "input/read.h"
#include "input/spellings.h"

typedef struct CostRow {
    KeyedItem *costs; /* keyed by the position of the decision, and in that order */
    size_t count;
} CostRow;

static const Argument one_cost = {
    .name = "each cost in costs",
    .type = &number_type,
    .max = 1e100,
    .max_is_limit = true,
    .expected = "a finite number that is not negative",
    .hint = "turn a gain into a cost by adding the same amount to its whole row",
};

static bool fail_shape(const Json *value, const char *expected, Host *host)
{
    fail(host, "each row of costs must be %s, got %s", expected, show_json(value).text);
    return hint(host,
                "write a row for each true class, with a cost for each decision: "
                "[[0, 1], [5, 0]], or {\"a\": {\"a\": 0, \"b\": 1}, \"b\": {\"a\": 5, \"b\": 0}}");
}

/* The class that an item of an array, or a member of an object, stands for. */
static bool read_name(const CostMatrix *costs, const Json *item, size_t index, Host *host,
                      Tag *name)
{
    static const Argument key = {.name = "each key of costs", .expected = "a class"};
    if (costs->is_array) {
        *name = integer_tag((int64_t)index);
        return true;
    }
    SqlValue text = bytes_value(VALUE_TEXT, item->name.at, span_size(item->name));
    if (tag_type.read(&key, &text, host, name) == READ_MISSING)
        reject(&key, &text, host);
    return !failed(host);
}

static bool read_cost(const Json *item, Host *host, double *cost)
{
    *cost = item->number + 0.0;
    if (item->type != JSON_NUMBER)
        return fail(host, "each cost in costs must be a number, got %s", show_json(item).text);
    return check_number(&one_cost, *cost, host);
}

/* For now the keys are numbers from `decisions`. */
static bool read_row(const CostMatrix *costs, const Json *json, Dictionary *decisions, Host *host,
                     CostRow *row)
{
    if (json->type != (costs->is_array ? JSON_ARRAY : JSON_OBJECT) || json->count == 0)
        return fail_shape(json, costs->is_array ? "an array of costs" : "an object of costs", host);
    if (costs->is_array && decisions->count > 0 && json->count != decisions->count)
        return fail_shape(json, "as long as the first", host);
    *row = (CostRow){host_alloc(host, json->count, sizeof *row->costs), 0};
    for (const Json *item = json_first(json); row->costs && item; item = json_next(item)) {
        KeyedItem *entry = &row->costs[row->count];
        Tag decision;
        if (!read_name(costs, item, row->count++, host, &decision) ||
            !read_cost(item, host, &entry->weight) || !keep_going(host, 16))
            return false;
        entry->key = dictionary_intern(decisions, host, &decision);
    }
    return !failed(host);
}

static bool read_rows(CostMatrix *costs, const Json *json, CostRow *rows, Dictionary *decisions,
                      Host *host)
{
    size_t index = 0;
    for (const Json *item = json_first(json); item; item = json_next(item), index++) {
        Tag truth;
        if (!read_name(costs, item, index, host, &truth))
            return false;
        if (dictionary_intern(&costs->truths, host, &truth) != index)
            return fail(host, "costs has a duplicate key: the true class %s", show_tag(truth).text);
        if (!read_row(costs, item, decisions, host, &rows[index]))
            return false;
    }
    return true;
}

static bool order_row(const CostMatrix *costs, CostRow *row, const uint32_t *position, Host *host)
{
    for (size_t i = 0; i < row->count; i++)
        row->costs[i].key = position[row->costs[i].key];
    if (!keep_going(host, row->count) || !sort_items(host, row->costs, row->count))
        return false;
    for (size_t i = 1; i < row->count; i++)
        if (row->costs[i].key == row->costs[i - 1].key)
            return fail(host, "costs has a duplicate key: the decision %s",
                        show_tag(costs->decisions[row->costs[i].key]).text);
    return true;
}

static bool read_matrix(CostMatrix *costs, const Json *json, Host *host)
{
    Dictionary seen = {0};
    CostRow *rows = host_alloc(host, json->count, sizeof *rows);
    *costs = (CostMatrix){.is_array = json->type == JSON_ARRAY, .rows = rows};
    if (!rows || !read_rows(costs, json, rows, &seen, host))
        return false;

    Tag *decisions = host_alloc(host, seen.count, sizeof *decisions);
    uint32_t *position = decisions ? dictionary_ranks(&seen, decisions, host) : NULL;
    costs->decisions = decisions;
    costs->decision_count = seen.count;
    for (size_t i = 0; position && i < json->count; i++)
        if (!order_row(costs, &rows[i], position, host))
            return false;
    return position != NULL;
}

static Reading read_costs(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    if (value->type != VALUE_TEXT)
        return reject(argument, value, host);
    const Json *json =
        json_parse((Span){value->text, value->text + value->size}, argument->name, SIZE_MAX, host);
    if (!json)
        return READ_FAILED;
    if (json->count == 0)
        return reject(argument, value, host);
    CostMatrix *costs = host_alloc(host, 1, sizeof *costs);
    if (!costs || !read_matrix(costs, json, host))
        return READ_FAILED;
    host_free(host, (void *)json);
    *(const CostMatrix **)field = costs;
    return READ_OK;
}

const ArgumentType costs_type = {read_costs, HOLDS_DOCUMENT, TAKES_TEXT | TAKES_JSON};

static void hint_at_missing_cost(const CostMatrix *costs, Tag lacking, Host *host)
{
    if (!costs->is_array)
        hint(host, "add it to costs, whose keys are matched as classes are: letter case counts");
    else if (lacking.type == TAG_TEXT)
        hint(host, "an array is for classes 0, 1, 2 ...; for named ones write an object, as in "
                   "{\"a\": {\"a\": 0, \"b\": 1}, \"b\": {\"a\": 5, \"b\": 0}}");
    else
        hint(host,
             "this array has truths 0 to %zu and decisions 0 to %zu; if yours start at 1, "
             "pass as_number(x) - 1",
             costs->truths.count - 1, costs->decision_count - 1);
}

/* Costs may be keyed by 'True' or '+1' where the group's classes have been read as integers. */
static bool is_spelling_of(Tag key, Tag name)
{
    return tag_compare(respelled(key), name) == 0;
}

static const CostRow *row_of(const CostMatrix *costs, Tag truth, Host *host)
{
    uint32_t id = dictionary_find(&costs->truths, &truth);
    if (id != NOT_FOUND)
        return &costs->rows[id];
    for (id = 0; id < costs->truths.count && keep_going(host, 16); id++)
        if (is_spelling_of(dictionary_tag(&costs->truths, id), truth))
            return &costs->rows[id];
    fail(host, "costs has no cost for the true class %s", show_tag(truth).text);
    hint_at_missing_cost(costs, truth, host);
    return NULL;
}

/* NULL if the row has none. */
static const double *cost_in_row(const CostMatrix *costs, const CostRow *row, Tag decision)
{
    for (size_t low = 0, high = row->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = tag_compare(costs->decisions[row->costs[middle].key], decision);
        if (order == 0)
            return &row->costs[middle].weight;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool lists_pair(const CostMatrix *costs, Tag truth, Tag decision)
{
    uint32_t id = dictionary_find(&costs->truths, &truth);
    return id != NOT_FOUND && cost_in_row(costs, &costs->rows[id], decision);
}

double cost_of(const CostMatrix *costs, Tag truth, Tag decision, Host *host)
{
    const CostRow *row = row_of(costs, truth, host);
    if (!row)
        return NAN;
    const double *cost = cost_in_row(costs, row, decision);
    if (cost)
        return *cost;
    for (size_t i = 0; i < row->count && keep_going(host, 16); i++)
        if (is_spelling_of(costs->decisions[row->costs[i].key], decision))
            return row->costs[i].weight;
    fail(host, "costs has no cost for the true class %s and the decision %s", show_tag(truth).text,
         show_tag(decision).text);
    hint_at_missing_cost(costs, decision, host);
    return NAN;
}

double *decision_costs(const CostMatrix *costs, const Tag *truths, const double *weights,
                       size_t count, Host *scratch)
{
    struct {
        Compensated cost;
        size_t truths;
    } *sums = host_zalloc(scratch, costs->decision_count, sizeof *sums);
    double *totals = host_alloc(scratch, costs->decision_count, sizeof *totals);
    if (!sums || !totals)
        return NULL;

    size_t present = 0;
    for (size_t k = 0; k < count; k++) {
        if (weights[k] == 0)
            continue;
        const CostRow *row = row_of(costs, truths[k], scratch);
        if (!row || !keep_going(scratch, 4 + row->count))
            return NULL;
        present++;
        for (const KeyedItem *entry = row->costs; entry < row->costs + row->count; entry++) {
            compensated_add(&sums[entry->key].cost, weights[k] * entry->weight);
            sums[entry->key].truths++;
        }
    }
    for (size_t d = 0; d < costs->decision_count; d++)
        totals[d] = sums[d].truths == present ? compensated_value(sums[d].cost) : NAN;
    host_free(scratch, sums);
    return totals;
}
