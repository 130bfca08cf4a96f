/* The short cut for usual rows gives what the long way gives, also for rows that nobody has added.
 */
#include "check.h"

#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "examples.h"

/* The outcome by the short cut, which must be that of the long way. */
static Outcome both_ways(Call call, TestHost *host)
{
    call.long_way = true;
    test_host_open(host);
    Outcome slow = run_call(&call, host);
    call.long_way = false;
    test_host_open(host);
    Outcome quick = run_call(&call, host);
    if (quick.digest != slow.digest)
        check_failed(call.form.function->name, call.form.count, "the two ways differ");
    return quick;
}

TEST(every_usual_row_takes_the_short_cut_to_the_same_result)
{
    Scratch memory;
    TestHost own;
    for (const Example *example = all_examples(16, scratch_open(&memory, host)); example;
         example = example->next) {
        const Form *form = &example->call.form;
        if (form->function->state)
            CHECK((both_ways(example->call, &own).short_cuts > 0) == (form->route != LONG_WAY));
    }
    scratch_clear(&memory);
}

TEST(an_odd_value_on_a_later_row_is_treated_as_the_long_way_treats_it)
{
    const SqlValue odd[] = {
        real_value(0.5),
        real_value(2),
        real_value(-1),
        real_value(-0.5),
        real_value(1e51),
        real_value(-1e101),
        real_value(INFINITY),
        real_value(0),
        {VALUE_REAL, .real = -0.0},
        {VALUE_REAL, .real = NAN},
        integer_value(INT64_MIN),
        bytes_value(VALUE_TEXT, "", 0),
        bytes_value(VALUE_TEXT, " 1.0", 4),
        bytes_value(VALUE_TEXT, "macr", 4),
        bytes_value(VALUE_TEXT, "macro\0", 6),
        bytes_value(VALUE_TEXT, "a\xff", 2),
    };
    Scratch memory;
    TestHost own;
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++) {
        Form form;
        for (int count = MAX_ARGUMENTS; !find_form(function, count, &form);)
            count--;
        if (!function->state || form.route == LONG_WAY)
            continue;
        Call call = example_call(&form, 8, STYLE_PLAIN, scratch_open(&memory, host));
        for (int i = 0; i < form.count; i++) {
            SqlValue usual = call.values[2][i];
            for (size_t k = 0; k < COUNT_OF(odd); k++) {
                call.values[2][i] = odd[k];
                both_ways(call, &own);
            }
            call.values[2][i] = usual;
        }
        scratch_clear(&memory);
    }
}

static SqlValue add_parameters(const void *view, const Args *args)
{
    return real_value(true_positives(view, args) + args->threshold + args->beta + args->level +
                      args->parameters);
}

TEST(an_aggregate_may_have_any_number_of_parameters)
{
    const Argument *const *fbeta = catalogue[FUNCTION_fbeta_score].arguments;
    const Function made_up = {"made_up",
                              {fbeta[0], fbeta[1], fbeta[2], fbeta[3],
                               find_argument(&catalogue[FUNCTION_recall_lower], FIELD_level),
                               find_argument(&catalogue[FUNCTION_binary_aic], FIELD_parameters)},
                              .state = &confusion_state,
                              .evaluate = add_parameters};
    SqlRow rows[8];
    Call call = {.rows = COUNT_OF(rows), .values = rows};
    CHECK(find_form(&made_up, 6, &call.form));
    const double values[] = {1, 0.75, 0.5, 10, 0.25, 100};
    for (size_t i = 0; i < COUNT_OF(rows) * COUNT_OF(values); i++)
        rows[i / COUNT_OF(values)][i % COUNT_OF(values)] = real_value(values[i % COUNT_OF(values)]);
    TestHost own;
    CHECK_SAME(both_ways(call, &own).whole.real, 8 + 0.5 + 10 + 0.25 + 100);
    rows[6][5] = real_value(101);
    both_ways(call, &own);
    CHECK_FAULT(&own.host, "parameters must be the same on every row of a group, got 100 and 101");
}

TEST(a_whole_number_that_differs_by_row_is_checked_on_every_row)
{
    Function made_up = catalogue[FUNCTION_mae];
    Argument grade = *made_up.arguments[0];
    grade.min = 1;
    grade.max = 5;
    grade.whole = true;
    grade.max_is_limit = false;
    made_up.arguments[0] = &grade;
    SqlRow rows[8];
    Call call = {.rows = COUNT_OF(rows), .values = rows};
    CHECK(find_form(&made_up, 2, &call.form));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        rows[i][0] = real_value(2 + (double)(i % 4));
        rows[i][1] = real_value(0);
    }
    TestHost own;
    Outcome outcome = both_ways(call, &own);
    CHECK(outcome.whole.real == 3.5 && outcome.short_cuts > 0);
    const double refused[] = {0, 2.5, 6};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        rows[2][0] = real_value(refused[i]);
        both_ways(call, &own);
        CHECK_FAULT(&own.host, "actual must be");
    }
}
