#include "examples.h"

#include <stdlib.h>

#include "base/hash.h"
#include "catalogue/formulas.h"
#include "check.h"
#include "engine/aggregate.h"
#include "summaries/kinds.h"

typedef struct {
    Host *memory;
    size_t rows;
    Style style;
    size_t first_row;
    Word word;                 /* for whichever argument has it among its words */
    const Function *summarize; /* makes the summaries */
    const Function *metric;    /* for an argument that names one */
    bool planted;              /* the rows have JSON segments, and some of those are weak */
    const Function *reader;    /* of the summaries */
} Recipe;

static const char *const class_names[] = {"cat", "dog", "a class with a rather long name"};
static const char *const class_sets[] = {"[]", "[1]", "[\"dog\", 1, \"c\\u0061t\", \"dog\"]",
                                         "[\"cat\", 7]", "[2, null]"};

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static SqlValue text_value(const char *text)
{
    return bytes_value(VALUE_TEXT, text, strlen(text));
}

/* From 0 to 1, and fixed for a column and a row. */
static double unit(const char *column, size_t row)
{
    return (double)(xxh64(column, strlen(column), row) >> 11) * 0x1p-53;
}

static SqlValue example_class(const Recipe *recipe, size_t index)
{
    return recipe->style == STYLE_NAMED ? text_value(class_names[index % 3])
                                        : integer_value((int64_t)(index % 3));
}

static SqlValue vector_value(const Recipe *recipe, size_t row, bool is_object)
{
    double *items = host_alloc(recipe->memory, 3, sizeof *items);
    items[row % 3] = 0.1 + 0.7 * unit("truth", row);
    items[(row + 1) % 3] = (1 - items[row % 3]) * unit("next", row);
    items[(row + 2) % 3] = 1 - items[row % 3] - items[(row + 1) % 3];
    if (recipe->style == STYLE_SPARSE)
        return bytes_value(VALUE_ARRAY, items, 3);
    Writer out = {.host = recipe->memory};
    for (int k = 0; k < 3; k++) {
        put_text(&out, k > 0 ? "," : is_object ? "{" : "[");
        if (is_object)
            put_format(&out, "\"%s\":", class_names[k]);
        put_number(&out, items[k]);
    }
    put_text(&out, is_object ? "}" : "]");
    return written_value(&out, VALUE_TEXT);
}

enum { PLANTED_ROWS = 480 };

/* Predictions are wrong where x is 9 or more, and where kind is NULL and x is below 6. */
static SqlValue planted_value(const Recipe *recipe, const char *column, size_t row)
{
    size_t label = row % 2, kind = row / 2 % 2, x = row / 4 % 12;
    bool wrong = x >= 9 || (kind == 0 && x < 6);
    if (is(column, "score") || is(column, "forecast"))
        return real_value((label != wrong ? 0.6 : 0.1) + 0.1 * (double)(row % 3));
    if (is(column, "decision"))
        return integer_value(label != wrong);
    if (!is(column, "region"))
        return integer_value((int64_t)label);
    Writer out = {.host = recipe->memory};
    const char *const kinds[] = {"null", row / 48 % 2 ? "\"it's\"" : "0.1"};
    put_format(&out, "{\"x\": %zu%s", x, recipe->style == STYLE_NAMED ? ".5" : "");
    if (recipe->reader != &catalogue[FUNCTION_cluster_segment_report])
        put_format(&out, ", \"kind\": %s", kinds[kind]);
    if (find_argument(recipe->reader, FIELD_cluster_key))
        put_format(&out, ", \"id\": %zu", row / 2);
    put_text(&out, "}");
    return written_value(&out, VALUE_TEXT);
}

/* A bootstrap of clusters needs 10 of them, and is then slow, so a few metrics stand for all. */
static bool resamples_clusters(const Recipe *recipe)
{
    static const int chosen[] = {FUNCTION_roc_auc, FUNCTION_expected_cost, FUNCTION_ks_statistic,
                                 FUNCTION_multiclass_f1, FUNCTION_r2_score};
    for (size_t i = 0; i < COUNT_OF(chosen); i++)
        if (recipe->metric == &catalogue[chosen[i]])
            return recipe->reader == &catalogue[FUNCTION_cluster_interval] ||
                   recipe->reader == &catalogue[FUNCTION_cluster_gap];
    return false;
}

/* The columns of sql/demo/sample.sql, for any number of rows. */
static SqlValue column_value(const Recipe *recipe, const char *column, size_t row)
{
    double x = unit(column, row);
    if (recipe->planted)
        return planted_value(recipe, column, row);
    if (recipe->style == STYLE_SPARSE && row % 7 == 6 && x < 0.5)
        return null_value();
    if (is(column, "label"))
        return integer_value((int64_t)(row % 2));
    if (strstr(column, "predicted"))
        return integer_value(x < 0.5);
    if (strstr(column, "score")) {
        x = 0.8 * x + 0.2 * (double)(row % 2);
        return real_value(recipe->style == STYLE_SPARSE ? (1 + floor(x * 8)) / 10 : x);
    }
    if (is(column, "truth"))
        return example_class(recipe, row);
    if (is(column, "region") && resamples_clusters(recipe))
        return integer_value((int64_t)(row % 14));
    if (is(column, "decision") || is(column, "region"))
        return example_class(recipe, (size_t)(3 * x));
    if (is(column, "id") || is(column, "query"))
        return integer_value((int64_t)row / 5);
    if (is(column, "probabilities") || is(column, "point"))
        return vector_value(recipe, row, recipe->style == STYLE_NAMED && !is(column, "point"));
    if (strstr(column, " scale")) /* the forecast minus it, or plus it */
        return real_value(2 * x + (strchr(column, '+') ? 2 : 0));
    if (is(column, "forecast") && recipe->style == STYLE_SPARSE)
        return real_value(floor(4 * x) + (row < 2)); /* a deviance refuses 0, but not at once */
    if (strstr(column, "topics"))
        return text_value(class_sets[(size_t)(100 * x) % COUNT_OF(class_sets)]);
    if (is(column, "relevance"))
        return integer_value((int64_t)(4 * x));
    if (recipe->style == STYLE_NAMED && row % 4 == 1)
        return real_value(ldexp(x, row % 8 == 1 ? -300 : 20));
    return real_value(recipe->style == STYLE_SPARSE ? floor(4 * x) : 4 * x);
}

static SqlValue keyed_costs(const Recipe *recipe)
{
    Writer out = {.host = recipe->memory};
    for (int k = 0; k < 3; k++)
        put_format(&out, "%s\"%s\": {\"%s\": %d, \"%s\": %d, \"%s\": %d}", k ? "," : "{",
                   class_names[k], class_names[0], k, class_names[1], k != 1, class_names[2],
                   2 - k);
    put_text(&out, "}");
    return written_value(&out, VALUE_TEXT);
}

static Call make_call(const Form *form, const Recipe *recipe);

static SqlValue summary_value(const Recipe *recipe, size_t row)
{
    Form form;
    int count = MAX_ARGUMENTS;
    while (!find_form(recipe->summarize, count, &form))
        count--;
    if (recipe->style == STYLE_PLAIN || recipe->planted)
        find_form(recipe->summarize, count - 1, &form); /* without weights */
    Recipe part = *recipe;
    part.first_row = row * recipe->rows / 2;
    if (recipe->planted)
        part.rows = PLANTED_ROWS;
    Call call = make_call(&form, &part);

    Aggregate *aggregate = host_zalloc(recipe->memory, 1, aggregate_size(&form));
    aggregate_start(aggregate, &form, recipe->memory);
    for (size_t i = 0; i < call.rows; i++)
        CHECK(aggregate_update(aggregate, call.values[i], 1, NULL));
    SqlValue summary;
    CHECK(aggregate_result(aggregate, form.function, recipe->memory, &summary));
    return summary;
}

/* What summary_metric passes on to the metric, in order; NULL past the last. */
static const Argument *parameter_of(const Function *metric, size_t index)
{
    const Argument *argument;
    for (int i = 0; (argument = metric->arguments[i]); i++)
        if (argument->role != PER_ROW && index-- == 0)
            break;
    return argument;
}

static bool has_word(const Argument *argument, Word word)
{
    for (const int *own = argument->words; own && *own; own++)
        if (*own == (int)word)
            return true;
    return false;
}

static SqlValue example_value(const Recipe *recipe, const Argument *argument, size_t row)
{
    const char *example = argument->example;
    bool named = recipe->style == STYLE_NAMED;
    if (argument->field >= FIELD_parameter_1 && argument->field <= FIELD_parameter_3)
        return example_value(
            recipe, parameter_of(recipe->metric, (size_t)(argument->field - FIELD_parameter_1)), 0);
    if (argument->field == FIELD_name)
        return text_value(recipe->metric->name);
    if (argument->type->takes & TAKES_SUMMARY)
        return summary_value(recipe, row + (argument->field == FIELD_reference));
    if (argument->field == FIELD_priors && recipe->summarize->state->summary == SUMMARY_CLASS)
        return named ? vector_value(recipe, 0, true) : text_value("[0.2, 0.3, 0.5]");
    if (recipe->word && has_word(argument, recipe->word))
        return text_value(word_texts[recipe->word]);
    if (named && argument->field == FIELD_costs)
        return keyed_costs(recipe);
    if (named && strstr(argument->name, "_priors"))
        return vector_value(recipe, strlen(argument->name), true);
    if (argument->role == PER_ROW && argument->field == FIELD_group && *example == '\'')
        return example_class(recipe, row);
    if (*example == '\'')
        return bytes_value(VALUE_TEXT, example + 1, strlen(example) - 2);
    if (*example >= '0' && *example <= '9')
        return real_value(strtod(example, NULL));
    return column_value(recipe, example, recipe->first_row + row);
}

static Call make_call(const Form *form, const Recipe *recipe)
{
    Call call = {.form = *form, .rows = recipe->rows};
    if (position_of(form, FIELD_summary) >= 0)
        call.rows = form->function->state ? 4 : 1;
    call.values = host_alloc(recipe->memory, call.rows, sizeof *call.values);
    for (size_t row = 0; row < call.rows; row++)
        for (int i = 0; i < form->count; i++)
            call.values[row][i] = example_value(recipe, form->arguments[i], row);
    return call;
}

static Recipe first_recipe(size_t rows, Style style, Host *memory)
{
    return (Recipe){memory, rows, style, .summarize = &catalogue[FUNCTION_binary_summary],
                    .metric = &catalogue[FUNCTION_roc_auc]};
}

Call example_call(const Form *form, size_t rows, Style style, Host *memory)
{
    Recipe recipe = first_recipe(rows, style, memory);
    return make_call(form, &recipe);
}

static void add_example(Example **list, const Form *form, const Recipe *recipe)
{
    Example *example = host_alloc(recipe->memory, 1, sizeof *example);
    *example = (Example){make_call(form, recipe), *list};
    *list = example;
}

static void add_each_word(Example **list, const Form *form, Recipe recipe)
{
    const Example *before = *list;
    for (int i = 0; i < form->count; i++) {
        const Argument *argument = form->arguments[i];
        if (i == form->count - 1 && parameter_of(recipe.metric, 0))
            argument = parameter_of(recipe.metric, 0);
        for (const int *word = argument->words; word && *word; word++) {
            recipe.word = (Word)*word;
            add_example(list, form, &recipe);
        }
    }
    if (*list == before)
        add_example(list, form, &recipe);
}

/* The kind of summary that a state makes; none if the form wants segments and it has none. */
static SummaryKind kind_to_read(const Form *form, const StateType *made)
{
    const Argument *summary = form->arguments[position_of(form, FIELD_summary)];
    if (summary->type != &segmented_summary_type)
        return made->summary;
    SummaryKind kind = SUMMARY_KINDS - 1;
    while (kind != SUMMARY_NONE && summary_kinds[kind].segmented != made)
        kind--;
    return kind;
}

static void add_each_metric(Example **list, const Form *form, Recipe recipe)
{
    int first = position_of(form, FIELD_parameter_1);
    size_t given = first < 0 ? 0 : (size_t)(form->count - first);
    SummaryKind kind = kind_to_read(form, recipe.summarize->state);
    bool needs_test = is(find_argument(form->function, FIELD_name)->id, "TESTED_NAME");
    /* A bootstrap of clusters is slow, so there the styles share the metrics out. */
    int step =
        is(find_argument(form->function, FIELD_summary)->id, "CLUSTERED_SUMMARY") ? STYLE_COUNT : 1;
    for (int i = (int)recipe.style % step; i < FUNCTION_COUNT; i += step) {
        recipe.metric = &catalogue[i];
        if (kind != SUMMARY_NONE && recipe.metric->state && recipe.metric->state->summary == kind &&
            recipe.metric->result == RESULT_NUMBER && !parameter_of(recipe.metric, given) &&
            (given == 0 || parameter_of(recipe.metric, given - 1)) &&
            (!needs_test || recipe.metric->traits & TESTED))
            add_each_word(list, form, recipe);
    }
}

static void add_each_summary(Example **list, const Form *form, Recipe recipe)
{
    for (const Function *maker = catalogue; maker < catalogue + FUNCTION_COUNT; maker++) {
        if (!maker->state || maker->evaluate)
            continue;
        recipe.summarize = maker;
        recipe.reader = form->function;
        recipe.planted = (form->function == &catalogue[FUNCTION_weak_segments] ||
                          position_of(form, FIELD_cluster_key) >= 0) &&
                         find_argument(maker, FIELD_group);
        if (position_of(form, FIELD_name) >= 0)
            add_each_metric(list, form, recipe);
        else
            add_each_word(list, form, recipe);
    }
}

Example *all_examples(size_t rows, Host *memory)
{
    Example *list = NULL;
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        for (int count = 0; count <= MAX_ARGUMENTS; count++) {
            Form form;
            for (Style style = 0; style < STYLE_COUNT && find_form(function, count, &form); style++)
                if (position_of(&form, FIELD_summary) >= 0)
                    add_each_summary(&list, &form, first_recipe(rows, style, memory));
                else
                    add_each_word(&list, &form, first_recipe(rows, style, memory));
        }
    return list;
}
