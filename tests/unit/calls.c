#include "calls.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "check.h"
#include "engine/short_cut.h"
#include "engine/call.h"

typedef struct {
    const Call *call;
    Host *host;
    DocumentShelf shelf;
    Outcome outcome;
} Run;

static void expect(const Run *run, bool condition, const char *what)
{
    if (!condition)
        check_failed(run->call->form.function->name, run->call->form.count, "%s (fault: %s)", what,
                     failed(run->host) ? run->host->fault->message : "none");
}

/* Hosts go by the verdict, so a fault that it hides would surface in some later statement. */
static bool step(const Run *run, bool verdict)
{
    expect(run, verdict != failed(run->host), "the verdict and the fault disagree");
    return verdict;
}

static void note_bytes(Run *run, const void *bytes, size_t size)
{
    run->outcome.digest = xxh64(size > 0 ? bytes : "", size, run->outcome.digest);
}

static void note_text(Run *run, const char *text, size_t size)
{
    expect(run, size == 0 || utf8_is_valid((Span){text, text + size}), "text is not UTF-8");
    note_bytes(run, text, size);
}

static void note(Run *run, const SqlValue *value)
{
    run->outcome.values += value->type != VALUE_NULL;
    note_bytes(run, &value->type, sizeof value->type);
    if (value->type == VALUE_INTEGER || value->type == VALUE_REAL)
        note_bytes(run, &value->integer, sizeof value->integer);
    else if (value->type == VALUE_ARRAY)
        note_bytes(run, value->items, value->size * sizeof *value->items);
    else if (value->type == VALUE_BLOB)
        note_bytes(run, value->bytes, value->size);
    else if (value->type != VALUE_NULL)
        note_text(run, value->text, value->size);
}

static bool get_number(const void *given, int position, double *number)
{
    SqlValue value = ((const SqlValue *)given)[position];
    *number = value.type == VALUE_INTEGER ? (double)value.integer : value.real;
    return value.type == VALUE_INTEGER || value.type == VALUE_REAL;
}

static SqlValue get_tag(const void *given, int position)
{
    SqlValue value = ((const SqlValue *)given)[position];
    return value.type == VALUE_INTEGER || value.type == VALUE_TEXT ? value : null_value();
}

/* As a host does it. */
static bool give_row(Run *run, Aggregate *aggregate, const SqlValue *values, int sign)
{
    for (Route route = NUMBERS_ONLY; !run->call->long_way && route <= NUMBERS_AND_TAGS; route++) {
        RowOutcome outcome = take_short_cut(aggregate, route, values, get_number, get_tag, sign);
        run->outcome.short_cuts += outcome != ROW_UNUSUAL;
        if (outcome != ROW_UNUSUAL)
            return outcome == ROW_TAKEN;
    }
    return aggregate_update(aggregate, values, sign, &run->shelf);
}

static bool update(Run *run, Aggregate *aggregate, size_t from, size_t to, int sign)
{
    for (size_t row = from; row < to; row++)
        if (!step(run, give_row(run, aggregate, run->call->values[row], sign)))
            return false;
    return true;
}

static bool finish(Run *run, Aggregate *aggregate)
{
    Scratch scratch;
    SqlValue result;
    bool ok = step(run, aggregate_result(aggregate, run->call->form.function,
                                         scratch_open(&scratch, run->host), &result));
    if (ok)
        note(run, &result);
    if (ok && aggregate && aggregate->rows == (int64_t)run->call->rows && result.type == VALUE_REAL)
        run->outcome.whole = result;
    scratch_clear(&scratch);
    return ok;
}

static bool merge(Run *run, Aggregate *into, Aggregate *part)
{
    Scratch scratch;
    Writer out = {.host = scratch_open(&scratch, run->host)};
    bool ok = step(run, aggregate_encode(part, &out));
    if (ok) {
        Reader in = reader_of(out.bytes, out.size);
        ok = step(run, aggregate_merge(into, &in, &run->shelf));
    }
    scratch_clear(&scratch);
    return ok;
}

static void run_aggregate(Run *run)
{
    enum { WINDOW, PART, WHOLE, AGGREGATES };
    Aggregate *each[AGGREGATES] = {NULL};
    for (int i = 0; i < AGGREGATES && !failed(run->host); i++) {
        each[i] = host_zalloc(run->host, 1, aggregate_size(&run->call->form));
        if (each[i])
            aggregate_start(each[i], &run->call->form, run->host);
    }
    size_t rows = run->call->rows, half = rows / 2, quarter = rows / 4;
    Aggregate *window = each[WINDOW];
    bool ok = window && each[PART] && each[WHOLE] && finish(run, NULL) &&
              update(run, window, 0, half, 1) && update(run, each[PART], half, rows, 1) &&
              merge(run, each[WHOLE], window) && merge(run, each[WHOLE], each[PART]) &&
              finish(run, each[WHOLE]);
    ok = ok && update(run, window, 0, quarter, -1) && finish(run, window) &&
         update(run, window, half, rows, 1) && update(run, window, quarter, half, -1) &&
         finish(run, window) && update(run, window, half, rows, -1) && finish(run, window);
    step(run, ok);
    shelf_clear(&run->shelf);
    for (int i = 0; i < AGGREGATES && each[i]; i++) {
        aggregate_release(each[i]);
        host_free(run->host, each[i]);
    }
}

static void run_scalar(Run *run)
{
    TextCache documents;
    ResultCache results;
    text_cache_open(&documents, run->host);
    result_cache_open(&results, run->host);
    for (size_t row = 0; row < run->call->rows && !failed(run->host); row++) {
        Scratch scratch;
        SqlValue result;
        if (step(run, call_scalar(&run->call->form, run->call->values[row], &documents, &results,
                                  scratch_open(&scratch, run->host), &result)))
            note(run, &result);
        scratch_clear(&scratch);
    }
    text_cache_clear(&documents);
    result_cache_clear(&results);
}

static void run_table(Run *run)
{
    for (size_t row = 0; row < run->call->rows && !failed(run->host); row++) {
        TableCursor cursor;
        if (step(run, table_open(&cursor, &run->call->form, run->call->values[row], run->host)))
            while (table_next(&cursor))
                for (int i = 0; i < cursor.table->column_count; i++)
                    note(run, &cursor.row[i]);
        table_close(&cursor);
    }
}

Outcome run_call(const Call *call, TestHost *host)
{
    Run run = {.call = call, .host = &host->host, .shelf = {.host = &host->host}};
    if (call->form.function->state)
        run_aggregate(&run);
    else if (call->form.function->table)
        run_table(&run);
    else
        run_scalar(&run);
    expect(&run, host->blocks == 0, "memory was left allocated");
    if (failed(run.host)) {
        note_text(&run, host->fault.message, strlen(host->fault.message));
        note_text(&run, host->fault.hint, strlen(host->fault.hint));
    }
    return run.outcome;
}

int position_of(const Form *form, int field)
{
    for (int i = 0; i < form->count; i++)
        if (form->arguments[i]->field == field)
            return i;
    return -1;
}
