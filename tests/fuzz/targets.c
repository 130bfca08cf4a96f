#include "targets.h"

#include "base/hash.h"

/* Work and memory that can be refused are no fault of a function. A loop that never asks is. */
enum { MAX_POLLS = 20000, MAX_BYTES = 64 << 20 };

/* In an aggregate, the input meets ordinary rows on both sides of a merge, and then itself. */
static void try_value(Fuzzing *fuzzing, const Call *example, int position, SqlValue value)
{
    const Form *form = &example->form;
    SqlRow rows[FUZZ_ROWS];
    Call call = {*form, form->function->state ? FUZZ_ROWS : 1, .values = rows};
    memcpy(rows, example->values, call.rows * sizeof *rows);
    for (size_t stride = 2; stride > 0; stride--) {
        if (stride == 2 && (call.rows == 1 || form->arguments[position]->role == PARAMETER))
            continue;
        for (size_t row = 0; row < call.rows; row += stride)
            rows[row][position] = value;
        TestHost host;
        test_host_open(&host);
        host.cancel_at = MAX_POLLS;
        host.max_bytes = MAX_BYTES;
        run_call(&call, &host);
        fuzzing->accepted += !failed(&host.host);
    }
}

/* In a block of its own size, so that AddressSanitizer sees a read past either end. */
static SqlValue exact_copy(Fuzzing *fuzzing, SqlValue value)
{
    void *copy = host_alloc(fuzzing->memory, 1, value.size);
    if (value.size > 0)
        memcpy(copy, value.bytes, value.size);
    return bytes_value(value.type, copy, value.size);
}

static bool has_kind_of(const Call *call, int position, SqlValue summary)
{
    enum { KIND_AT = 5 };
    return call->form.arguments[position]->type->takes & TAKES_SUMMARY &&
           memcmp(call->values[0][position].bytes + KIND_AT, summary.bytes + KIND_AT, 2) == 0;
}

void fuzz_summary(Fuzzing *fuzzing, const uint8_t *bytes, size_t size)
{
    enum { SHARES = 32 };
    if (size < 2)
        return;
    Writer out = {.host = fuzzing->memory};
    summary_begin(&out, (SummaryKind)bytes[0], bytes[1] & 1);
    put_bytes(&out, bytes + 2, size - 2);
    SqlValue summary = exact_copy(fuzzing, summary_seal(&out));

    uint64_t turn = xxh64(bytes, size, 0);
    for (const Example *example = fuzzing->examples; example; example = example->next)
        for (int i = 0; i < example->call.form.count; i++)
            if (has_kind_of(&example->call, i, summary) &&
                (fuzzing->thorough || turn++ % SHARES == 0))
                try_value(fuzzing, &example->call, i, summary);
}

static bool takes_json(const Call *call, int position)
{
    SqlValue usual = call->values[0][position];
    return call->form.arguments[position]->type->takes & TAKES_JSON && usual.type != VALUE_REAL;
}

void fuzz_json(Fuzzing *fuzzing, const uint8_t *bytes, size_t size)
{
    enum { SHARES = 8 };
    SqlValue text = exact_copy(fuzzing, bytes_value(VALUE_TEXT, bytes, size));
    uint64_t turn = xxh64(bytes, size, 0);
    for (const Example *example = fuzzing->examples; example; example = example->next)
        for (int i = 0; i < example->call.form.count; i++)
            if (takes_json(&example->call, i) && (fuzzing->thorough || turn++ % SHARES == 0))
                try_value(fuzzing, &example->call, i, text);
}

static bool is_numeral(SqlValue text)
{
    size_t digits = 0, points = 0;
    for (size_t i = text.size > 0 && text.text[0] == '-'; i < text.size; i++) {
        if (text.text[i] == '.' && digits > 0 && points++ == 0)
            continue;
        if (text.text[i] < '0' || text.text[i] > '9')
            return false;
        digits++;
    }
    return digits > 0;
}

void fuzz_text(Fuzzing *fuzzing, const uint8_t *bytes, size_t size)
{
    enum { SHARES = 2048 };
    SqlValue text = exact_copy(fuzzing, bytes_value(VALUE_TEXT, bytes, size));
    uint64_t turn = xxh64(bytes, size, 0);
    for (const Example *example = fuzzing->examples; example; example = example->next)
        for (int i = 0; i < example->call.form.count; i++) {
            if (takes_json(&example->call, i) || turn++ % (fuzzing->thorough ? 7 : SHARES) != 0)
                continue;
            try_value(fuzzing, &example->call, i, text);
            try_value(fuzzing, &example->call, i, bytes_value(VALUE_BLOB, text.bytes, size));
            if (is_numeral(text))
                try_value(fuzzing, &example->call, i, bytes_value(VALUE_DECIMAL, text.bytes, size));
        }
}
