#include "engine/call.h"

#include "input/read.h"

static Reading read_arguments(const Form *form, const SqlValue *values, Args *args)
{
    Reading outcome = READ_OK;
    args->count = form->count;
    for (int i = 0; i < form->count; i++) {
        const Argument *argument = form->arguments[i];
        Reading reading = read_argument(argument, &values[i], args->scratch, args->cache,
                                        args_field(argument, args));
        if (reading == READ_FAILED)
            return READ_FAILED;
        if (reading == READ_MISSING)
            outcome = READ_MISSING;
    }
    for (int i = form->count; i < form->total; i++)
        omit_argument(form->arguments[i], args_field(form->arguments[i], args));
    return outcome;
}

static SqlValue evaluate(const Form *form, const SqlValue *values, TextCache *documents,
                         Host *scratch)
{
    if (documents)
        text_cache_trim(documents);
    Args args;
    args.scratch = scratch;
    args.cache = documents;
    bool complete = read_arguments(form, values, &args) == READ_OK;
    SqlValue result = complete ? form->function->evaluate(NULL, &args) : null_value();
    if (documents && failed(scratch))
        text_cache_clear(documents); /* a parse that failed leaves its pieces there */
    return result;
}

static SqlValue recall_or_evaluate(const Form *form, const SqlValue *values, TextCache *documents,
                                   ResultCache *results, Host *scratch)
{
    Recollection earlier = recall_result(results, form, values, scratch);
    if (earlier.result)
        return *earlier.result;
    SqlValue result = failed(scratch) ? null_value() : evaluate(form, values, documents, scratch);
    if (!failed(scratch))
        keep_result(results, earlier, &result);
    if (failed(scratch))
        result_cache_clear(results);
    return result;
}

bool call_scalar(const Form *form, const SqlValue *values, TextCache *documents,
                 ResultCache *results, Host *scratch, SqlValue *result)
{
    *result = results ? recall_or_evaluate(form, values, documents, results, scratch)
                      : evaluate(form, values, documents, scratch);
    return !failed(scratch);
}

bool table_open(TableCursor *cursor, const Form *form, const SqlValue *values, Host *host)
{
    cursor->table = form->function->table;
    cursor->args = (Args){.scratch = scratch_open(&cursor->scratch, host)};
    bool complete = read_arguments(form, values, &cursor->args) == READ_OK;
    cursor->rows = complete ? cursor->table->open(&cursor->args) : NULL;
    return !failed(host);
}

bool table_next(TableCursor *cursor)
{
    if (cursor->rows &&
        (!cursor->table->next(cursor->rows, cursor->row) || failed(cursor->args.scratch)))
        cursor->rows = NULL;
    return cursor->rows != NULL;
}

void table_close(TableCursor *cursor)
{
    scratch_clear(&cursor->scratch);
    cursor->rows = NULL;
}
