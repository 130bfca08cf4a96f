/* Prints the catalogue as JSON, for tools/generate.py and the tests. */
#include <stdio.h>

#include "base/decimal.h"
#include "engine/aggregate.h"

static const struct {
    const char *section, *state, *definition, *null_when;
} rows[] = {
#define SECTION(title) {.section = (title)},
#define ROW(name, shape, state, args, result, traits, definition, null_when)                       \
    {NULL, #state, (definition), (null_when)},
#include "catalogue/catalogue.def"
};

static const char *const notes[FUNCTION_COUNT] = {
#define NOTE(name, text) [FUNCTION_##name] = (text),
#include "catalogue/catalogue.def"
};

static const char *const result_names[] = {
    [RESULT_NUMBER] = "number", [RESULT_INTEGER] = "integer", [RESULT_TEXT] = "text",
    [RESULT_JSON] = "json",     [RESULT_SUMMARY] = "summary", [RESULT_CLASS] = "class",
    [RESULT_VECTOR] = "vector", [RESULT_ROWS] = "rows",
};

static void print_text(const char *key, const char *text)
{
    printf("\"%s\": \"", key);
    for (; text && *text; text++)
        printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    printf("\", ");
}

static void print_flag(const char *key, bool flag)
{
    printf("\"%s\": %s, ", key, flag ? "true" : "false");
}

/* As the reference shows it; empty where leaving the argument out is not the same as any value. */
static const char *default_of(const Argument *argument, NumberText *room)
{
    if (argument->optional && argument->type->holds == HOLDS_WORD)
        return word_texts[(int)argument->fallback];
    *room = format_number(argument->fallback);
    bool is_number = argument->type->holds == HOLDS_NUMBER && isfinite(argument->fallback);
    return argument->optional && is_number ? room->text : "";
}

static void print_argument(const Argument *argument)
{
    static const char *const roles[] = {
        [PER_ROW] = "row", [PARAMETER] = "parameter", [PRICE] = "price"};
    static const struct {
        unsigned flag;
        const char *name;
    } types[] = {{TAKES_BOOLEAN, "boolean"}, {TAKES_NUMBER, "number"}, {TAKES_ARRAY, "array"},
                 {TAKES_TEXT, "text"},       {TAKES_JSON, "json"},     {TAKES_TAG, "class"},
                 {TAKES_SUMMARY, "summary"}, {TAKES_TAG_LIST, "set"}};
    printf("{");
    print_text("name", argument->name);
    print_text("role", roles[argument->role]);
    print_text("about", argument->about);
    print_text("expected", argument->expected);
    print_text("example", argument->example);
    print_text("hint", argument->hint);
    print_text("change_hint", argument->change_hint);
    print_text("default", default_of(argument, &(NumberText){{0}}));
    printf("\"min\": %s, \"max\": %s, ", format_number(argument->min).text,
           format_number(argument->max).text);
    print_flag("whole", argument->whole);
    print_flag("max_is_limit", argument->max_is_limit);
    print_flag("optional", argument->optional);
    print_flag("nullable", argument->nullable);
    print_text("identity", (argument->twin ? argument->twin : argument)->id);
    printf("\"takes\": [");
    for (size_t i = 0, printed = 0; i < COUNT_OF(types); i++)
        if (argument->type->takes & types[i].flag)
            printf("%s\"%s\"", printed++ ? ", " : "", types[i].name);
    printf("]}");
}

static void print_forms(const Function *function)
{
    printf("\"forms\": [");
    for (int count = 0, printed = 0; count <= MAX_ARGUMENTS; count++) {
        Form form;
        if (!find_form(function, count, &form))
            continue;
        printf("%s[", printed++ ? ", " : "");
        for (int i = 0; i < count; i++) {
            printf("%s", i ? ", " : "");
            print_argument(form.arguments[i]);
        }
        printf("]");
    }
    printf("], ");
}

static void print_function(const Function *function)
{
    const StateType *state = function->state;
    print_text("name", function->name);
    print_text("note", notes[function - catalogue] ? notes[function - catalogue] : "");
    print_text("result", result_names[function->result]);
    print_flag("counts", function->traits & COUNTS);
    Form longest;
    for (int count = MAX_ARGUMENTS; !find_form(function, count, &longest);)
        count--;
    printf("\"fixed_size\": %zu, ", state && !state->grows ? aggregate_size(&longest) : 0);
    printf("\"summary_kind\": %d, ", state ? (int)state->summary : 0);
    printf("\"rows\": %d, ", function->table ? table_rows(function->table) : 0);
    printf("\"cost\": %d, ", function->table ? table_cost(function->table) : 0);
    print_forms(function);
    printf("\"columns\": [");
    for (int i = 0; function->table && i < function->table->column_count; i++) {
        const Column *column = &function->table->columns[i];
        printf("%s[\"%s\", \"%s\"]", i ? ", " : "", column->name, result_names[column->type]);
    }
    printf("]");
}

int main(void)
{
    const Function *function = catalogue;
    const char *section = "";
    printf("[");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].section) {
            section = rows[i].section;
            continue;
        }
        printf("%s\n{", function > catalogue ? "," : "");
        print_text("section", section);
        print_text("state", function->state ? rows[i].state : "");
        print_text("definition", rows[i].definition);
        print_text("null_when", rows[i].null_when);
        print_function(function++);
        printf("}");
    }
    printf("\n]\n");
    return 0;
}
