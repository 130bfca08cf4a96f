/* Reads and rewrites tests/golden, so that each byte order and word size is held to the format. */
#include "check.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/aggregate.h"
#include "engine/call.h"

typedef struct {
    Host *scratch;
    const char *path;
    int line;
    const Function *function;
    Form form;
    Aggregate *aggregate;
    Writer stored, reference;
    SqlValue current; /* the stored summary, or one of its segments */
} Golden;

static void check_at(const Golden *golden, bool condition)
{
    if (!condition)
        check_failed(golden->path, golden->line, "does not hold %s",
                     golden->scratch->fault->message);
}

static SqlValue literal(const char *text)
{
    text += strspn(text, " ");
    if (*text == '\'')
        return bytes_value(VALUE_TEXT, text + 1, strcspn(text + 1, "'"));
    return *text == 'N' ? null_value() : (SqlValue){.type = VALUE_REAL, .real = strtod(text, NULL)};
}

static int literals(char *text, SqlValue *values)
{
    int count = 0;
    for (char *item = strtok(text, ","); item; item = strtok(NULL, ","))
        values[count++] = literal(item);
    return count;
}

static void find_aggregate(Golden *golden, const char *name)
{
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (strcmp(function->name, name) == 0)
            golden->function = function;
    check_at(golden, golden->function != NULL);
}

static void add_row(Golden *golden, char *text)
{
    SqlValue values[MAX_ARGUMENTS];
    check_at(golden, find_form(golden->function, literals(text, values), &golden->form));
    if (!golden->aggregate) {
        golden->aggregate = host_zalloc(golden->scratch, 1, aggregate_size(&golden->form));
        aggregate_start(golden->aggregate, &golden->form, golden->scratch);
    }
    check_at(golden, aggregate_update(golden->aggregate, values, 1, NULL));
}

static SqlValue add_bytes(Writer *out, const char *hex)
{
    for (; *hex; hex += 2)
        put_byte(out, (unsigned)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16));
    return written_value(out, VALUE_BLOB);
}

static void check_rewritten(const Golden *golden)
{
    SqlValue fresh;
    check_at(golden,
             aggregate_result(golden->aggregate, golden->function, golden->scratch, &fresh) &&
                 golden->stored.bytes && fresh.size == golden->stored.size &&
                 memcmp(fresh.bytes, golden->stored.bytes, fresh.size) == 0);
}

static Tag tag_of_value(SqlValue value)
{
    if (value.type == VALUE_TEXT)
        return tag_of_text((Span){value.text, value.text + value.size});
    return value.type == VALUE_NULL ? (Tag){.type = TAG_MISSING} : integer_tag(value.integer);
}

/* The cursor's memory is the scratch's, so the segment outlives it. */
static void choose_segment(Golden *golden, const char *name)
{
    Form form;
    find_form(&catalogue[FUNCTION_summary_segments], 1, &form);
    SqlValue whole = written_value(&golden->stored, VALUE_BLOB);
    TableCursor cursor;
    check_at(golden, table_open(&cursor, &form, &whole, golden->scratch));
    do
        check_at(golden, table_next(&cursor));
    while (tag_compare(tag_of_value(cursor.row[0]), tag_of_value(literal(name))) != 0);
    golden->current = cursor.row[1];
}

/* Cuts "question => answer" short, and returns the answer. */
static SqlValue take_answer(char *text)
{
    char *arrow = strstr(text, " => ");
    *arrow = '\0';
    return literal(arrow + 4);
}

static void check_answer(const Golden *golden, SqlValue got, SqlValue expected)
{
    check_at(golden, got.type == expected.type);
    if (expected.type == VALUE_REAL)
        check_close(got.real, expected.real, 1e-12 * fmax(1, fabs(expected.real)), golden->path,
                    golden->line);
}

static void check_metric(const Golden *golden, char *text)
{
    SqlValue expected = take_answer(text), values[MAX_ARGUMENTS] = {golden->current}, got;
    Form form;
    check_at(golden, find_form(&catalogue[FUNCTION_summary_metric], 1 + literals(text, values + 1),
                               &form) &&
                         call_scalar(&form, values, NULL, NULL, golden->scratch, &got));
    check_answer(golden, got, expected);
}

static void check_drift(const Golden *golden, char *text)
{
    SqlValue expected = take_answer(text);
    SqlValue sides[] = {written_value(&golden->reference, VALUE_BLOB), golden->current};
    Form form;
    TableCursor cursor;
    find_form(&catalogue[FUNCTION_drift_report], 2, &form);
    check_at(golden, table_open(&cursor, &form, sides, golden->scratch) && table_next(&cursor));
    int column = 0;
    while (strcmp(cursor.table->columns[column].name, text) != 0)
        check_at(golden, ++column < cursor.table->column_count);
    check_answer(golden, cursor.row[column], expected);
}

static void take_line(Golden *golden, char *key)
{
    key[strcspn(key, "\r\n")] = '\0';
    if (*key == '#' || *key == '\0')
        return;
    char *value = strstr(key, ": ") + 2;
    value[-2] = '\0';
    if (strcmp(key, "aggregate") == 0)
        find_aggregate(golden, value);
    else if (strcmp(key, "row") == 0)
        add_row(golden, value);
    else if (strcmp(key, "bytes") == 0)
        golden->current = add_bytes(&golden->stored, value);
    else if (strcmp(key, "reference") == 0)
        add_bytes(&golden->reference, value);
    else if (strcmp(key, "drift") == 0)
        check_drift(golden, value);
    else if (strcmp(key, "segment") == 0)
        choose_segment(golden, value);
    else if (strcmp(key, "metric") == 0)
        check_metric(golden, value);
    else if (strcmp(value, "no") != 0)
        check_rewritten(golden);
}

static void check_file(const char *path, Host *host)
{
    FILE *file = fopen(path, "r");
    CHECK(file);
    Scratch scratch;
    Golden golden = {.scratch = scratch_open(&scratch, host), .path = path};
    golden.stored.host = golden.reference.host = golden.scratch;
    for (char line[512]; fgets(line, sizeof line, file);) {
        golden.line++;
        take_line(&golden, line);
    }
    fclose(file);
    scratch_clear(&scratch);
}

TEST(golden_summaries_are_read_and_rewritten)
{
    DIR *folder = opendir("tests/golden");
    CHECK(folder); /* run from the top of the tree */
    int files = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char path[512];
        snprintf(path, sizeof path, "tests/golden/%s", entry->d_name);
        if (strstr(entry->d_name, ".txt")) {
            check_file(path, host);
            files++;
        }
    }
    closedir(folder);
    CHECK(files > 0);
}
