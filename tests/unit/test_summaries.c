/* Everything that reads a summary, with damaged bytes and short of memory. */
#include "check.h"

#include "base/hash.h"
#include "engine/aggregate.h"
#include "engine/call.h"

static SqlValue text(const char *words)
{
    return bytes_value(VALUE_TEXT, words, strlen(words));
}

/* Over `count` rows of three values each, of which it takes `arguments`. */
static SqlValue aggregated(int function, int arguments, const SqlValue *rows, size_t count,
                           Host *scratch)
{
    Form form;
    CHECK(find_form(&catalogue[function], arguments, &form));
    SqlValue result = null_value();
    Aggregate *aggregate = host_zalloc(scratch, 1, aggregate_size(&form));
    if (!aggregate)
        return result;
    aggregate_start(aggregate, &form, scratch);
    for (size_t i = 0; i < count; i++)
        if (!aggregate_update(aggregate, rows + 3 * i, 1, NULL))
            return result;
    aggregate_result(aggregate, form.function, scratch, &result);
    return result;
}

static void use(int id, SqlValue summary, SqlValue argument, Host *scratch)
{
    const Function *function = &catalogue[id];
    SqlValue values[3] = {summary, argument}, result;
    Form form;
    CHECK(find_form(function, argument.type == VALUE_NULL ? 1 : 2, &form));
    if (function->state) {
        aggregated(id, form.count, values, 1, scratch);
    } else if (function->table) {
        TableCursor cursor;
        table_open(&cursor, &form, values, scratch);
        while (table_next(&cursor))
            continue;
        table_close(&cursor);
    } else {
        call_scalar(&form, values, NULL, NULL, scratch, &result);
    }
}

/* The kind of fault that the reader with this number ends in, or -1 past the last reader. */
static int read_with(size_t reader, SqlValue summary, Host *host)
{
    const struct {
        int function;
        SqlValue argument;
    } readers[] = {
        {FUNCTION_merge_summaries, null_value()},  {FUNCTION_summary_metric, text("roc_auc")},
        {FUNCTION_with_priors, real_value(0.1)},   {FUNCTION_binary_report, real_value(0.5)},
        {FUNCTION_threshold_table, real_value(9)}, {FUNCTION_calibration_table, real_value(9)},
        {FUNCTION_plot_svg, text("roc")},          {FUNCTION_plot_svg, text("precision_recall")},
        {FUNCTION_plot_svg, text("calibration")},
    };
    if (reader == COUNT_OF(readers))
        return -1;
    Scratch scratch;
    use(readers[reader].function, summary, readers[reader].argument, scratch_open(&scratch, host));
    scratch_clear(&scratch);
    int kind = (int)host->fault->cause;
    host->fault->cause = FAULT_NONE;
    return kind;
}

/* The positives have fractional weights, and the negatives fill more than one block. */
static SqlValue some_summary(Host *scratch)
{
    enum { ROWS = 150 };
    SqlValue rows[3 * ROWS];
    for (size_t i = 0; i < ROWS; i++) {
        rows[3 * i] = integer_value(i < 9);
        rows[3 * i + 1] = real_value((double)(i < 9 ? 29 * i : i) / 256);
        rows[3 * i + 2] = real_value(i < 9 ? random_unit() : i < 20 ? 3 : 1);
    }
    return aggregated(FUNCTION_binary_summary, 3, rows, ROWS, scratch);
}

TEST(summary_readers_survive_mutations_with_a_right_checksum)
{
    Scratch scratch;
    SqlValue whole = some_summary(scratch_open(&scratch, host));
    int answers = 0, errors = 0;
    for (int round = 0; round < 300; round++) {
        /* A block of exactly this size, so that reading past the end is caught. */
        size_t checked = whole.size - 8 - (round % 8 == 0 ? random_bits() % 100 : 0);
        uint8_t *bytes = host_alloc(host, checked + 8, 1);
        memcpy(bytes, whole.bytes, checked);
        bytes[8 + random_bits() % (checked - 8)] = (uint8_t)random_bits();
        store_u64(bytes + checked, xxh64(bytes, checked, 0));
        SqlValue mutated = bytes_value(VALUE_BLOB, bytes, checked + 8);
        int kind;
        for (size_t reader = 0; (kind = read_with(reader, mutated, host)) >= 0; reader++) {
            CHECK(kind == FAULT_NONE || kind == FAULT_INVALID);
            ++*(kind == FAULT_NONE ? &answers : &errors);
        }
        host_free(host, bytes);
    }
    CHECK(answers > 0 && errors > 0);
    scratch_clear(&scratch);
}

TEST(summary_readers_report_each_refused_allocation)
{
    TestHost *test = (TestHost *)host;
    Scratch scratch;
    SqlValue summary = some_summary(scratch_open(&scratch, host));
    for (size_t reader = 0;; reader++) {
        test->allocations = test->refuse_at = 0;
        int kind = read_with(reader, summary, host);
        if (kind < 0)
            break;
        CHECK(kind == FAULT_NONE);
        for (long allocation = test->allocations; allocation > 0; allocation--) {
            test->allocations = 0;
            test->refuse_at = allocation;
            CHECK(read_with(reader, summary, host) == FAULT_MEMORY);
        }
    }
    scratch_clear(&scratch);
}
