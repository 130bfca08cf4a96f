#include "check.h"

#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "engine/aggregate.h"
#include "input/vector.h"

static SqlValue text_value(const char *text)
{
    return bytes_value(VALUE_TEXT, text, strlen(text));
}

/* Each in a block of its own size, so that the sanitizer sees a read past the end. */
TEST(vector_text_that_is_cut_short_is_refused)
{
    static const char *const texts[] = {"[0.25, \"75%\", 0e-1]", "{0.25, \"0.75\"}",
                                        "{\"\\ud83d\\ude00\": 0.25, \"\xc3\xa9\\n\" : 0.75}"};
    const Argument argument = {.name = "probabilities"};
    Scratch memory;
    Host *scratch = scratch_open(&memory, host);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (size_t size = 1; size <= strlen(texts[i]); size++) {
            char *start = memcpy(host_alloc(scratch, size, 1), texts[i], size);
            SqlValue value = bytes_value(VALUE_TEXT, start, size);
            const Vector *vector;
            Reading reading = probabilities_type.read(&argument, &value, scratch, &vector);
            CHECK(reading == (size < strlen(texts[i]) ? READ_FAILED : READ_OK));
            if (reading == READ_FAILED)
                CHECK_FAULT(host, "probabilities must be");
            else
                CHECK_SAME(vector->values[vector_top(vector)], 0.75);
        }
    }
    scratch_clear(&memory);
}

/* Adds rows, passes them on as a partial aggregate and evaluates that. */
static bool run_in_parts(const Form *form, SqlValue parameter, Host *host)
{
    static const char *const rows[][2] = {{"1", "[0.25, 0.75]"},
                                          {"cat", "{\"\\u0064og\": 0.5, \"1\": 0.5}"},
                                          {"dog", "{\"dog\": 0.75, \"cat\": 0.25}"}};
    Scratch memory;
    Writer out = {.host = scratch_open(&memory, host)};
    size_t size = aggregate_size(form);
    Aggregate *part = host_zalloc(out.host, 1, size), *whole = host_zalloc(out.host, 1, size);
    if (!part || !whole) {
        scratch_clear(&memory);
        return false;
    }
    aggregate_start(part, form, host);
    aggregate_start(whole, form, host);
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(rows); i++) {
        SqlValue row[] = {text_value(rows[i][0]), text_value(rows[i][1]), parameter,
                          real_value(0.5 + (double)i)};
        ok = aggregate_update(part, row, 1, NULL);
    }
    aggregate_encode_form(form, &out);
    if (ok && aggregate_encode(part, &out)) {
        Reader in = reader_of(out.bytes, out.size);
        const Function *function;
        int count;
        SqlValue result;
        if (aggregate_decode_form(&in, host, &function, &count) &&
            aggregate_merge(whole, &in, NULL) &&
            aggregate_result(whole, function, out.host, &result))
            CHECK(result.type == VALUE_REAL);
    }
    aggregate_release(part);
    aggregate_release(whole);
    scratch_clear(&memory);
    return !failed(host);
}

TEST(vector_aggregates_survive_any_refused_allocation)
{
    static const int functions[] = {FUNCTION_multiclass_roc_auc, FUNCTION_top_k_accuracy,
                                    FUNCTION_multiclass_ece, FUNCTION_multiclass_log_loss};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        Form form;
        CHECK(find_form(&catalogue[functions[i]], 4, &form) ||
              find_form(&catalogue[functions[i]], 3, &form));
        for (long refused = 1;; refused++) {
            TestHost limited;
            test_host_open(&limited);
            limited.refuse_at = refused;
            bool ok =
                run_in_parts(&form, i == 0 ? text_value("macro") : real_value(3), &limited.host);
            CHECK(limited.blocks == 0 && ok == (limited.allocations < refused));
            if (ok)
                break;
            CHECK(limited.fault.cause == FAULT_MEMORY);
        }
    }
}
