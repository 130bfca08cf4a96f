/* A catalogue row that the engine cannot serve fails here, not in a user's query. */
#include "check.h"

#include "base/scratch.h"
#include "examples.h"
#include "input/read.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
#endif

/* What is wrong with one argument of a function; NULL if nothing is. */
static const char *flaw_in(const Function *function, const Argument *argument)
{
    const StateType *state = function->state;
    Holding holds = argument->type->holds;
    if (find_argument(function, argument->field) != argument)
        return "shares its field with an earlier argument";
    if (state && argument->role != PARAMETER && !argument->in_row)
        return "differs by row, so it must be IN_ROW or IN_BOTH";
    if ((!state || argument->role != PER_ROW) && !argument->in_args)
        return "goes to a formula, so it must be IN_ARGS or IN_BOTH";
    if (state && argument->role == PARAMETER && (holds == HOLDS_TAG || holds == HOLDS_OTHER))
        return "is a parameter, so it must be a number, a word or a document";
    if (state && argument->role != PARAMETER && (holds == HOLDS_WORD || holds == HOLDS_DOCUMENT))
        return "is a word or a document, so it must be a parameter";
    if (argument->whole && fmax(-argument->min, argument->max) > 0x1p53)
        return "is whole, so its range must lie within 2^53";
    bool replayed = argument->field == FIELD_label || argument->field == FIELD_score ||
                    argument->field == FIELD_weight || argument->role != PER_ROW;
    if (state && state->summary == SUMMARY_BINARY && !replayed)
        return "is not in a binary summary";
    return NULL;
}

static const char *flaw_of(const Function *function)
{
    int passed_on = 0, cross_checks = 0;
    for (const Argument *const *each = function->arguments; *each; each++) {
        for (const Argument *const *earlier = function->arguments; earlier < each; earlier++)
            if (*earlier == *each)
                return "is listed twice";
        if (flaw_in(function, *each))
            return flaw_in(function, *each);
        passed_on += (*each)->role != PER_ROW;
        cross_checks += (*each)->cross_check != NULL;
    }
    if (cross_checks > (function->state && function->state->summary == SUMMARY_NONE))
        return "has a cross-check that would not be checked";
    if (function->state && function->state->summary != SUMMARY_NONE && passed_on > 3)
        return "is one more parameter than summary_metric passes on";
    if (function->traits & HAS_HARD_FORM && !find_argument(function, FIELD_threshold))
        return "for the threshold is missing";
    if (function->table && function->table->column_count > MAX_COLUMNS)
        return "list of columns is too long";
    return NULL;
}

TEST(the_engine_can_serve_every_row)
{
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (flaw_of(function))
            check_failed(function->name, 0, "an argument %s", flaw_of(function));
}

TEST(rows_that_the_engine_cannot_serve_are_noticed)
{
    const Function *merge = &catalogue[FUNCTION_merge_summaries];
    const Function *fbeta = &catalogue[FUNCTION_fbeta_score];
    const Argument *summary = catalogue[FUNCTION_summary_metric].arguments[0];
    Argument beta_by_row = *find_argument(fbeta, FIELD_beta);
    beta_by_row.role = PER_ROW;
    const Function rows[] = {
        {.arguments = {summary, summary}},
        {.arguments = {summary, merge->arguments[0]}},
        {.arguments = {fbeta->arguments[0]}},
        {.arguments = {&beta_by_row}, .state = fbeta->state},
        {.arguments = {summary, catalogue[FUNCTION_summary_metric].arguments[1]},
         .state = merge->state},
        {.arguments = {catalogue[FUNCTION_mae].arguments[0]}, .state = fbeta->state},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        CHECK(flaw_of(&rows[i]));
}

static void check_members(const PartType *type)
{
    for (const Member *member = type->members; member && member->type; member++) {
        CHECK(member->size % member->type->size == 0 &&
              member->offset + member->size <= type->size);
        check_members(member->type);
    }
}

TEST(each_part_of_a_state_fits_its_type)
{
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (function->state)
            check_members(&function->state->parts);
}

/*
 * Reads one row of a call into the side that a state or a formula gets. Every other field is
 * poisoned, so AddressSanitizer stops whatever reads one. False if the row would be skipped.
 */
static bool read_side(const Call *call, size_t index, Row *row, Args *args, Host *scratch)
{
    const Form *form = &call->form;
    bool complete = true;
    for (int i = 0; i < form->total; i++) {
        const Argument *argument = form->arguments[i];
        if (row ? !argument->in_row : form->function->state && argument->role != PARAMETER)
            continue;
        void *field = row ? row_field(argument, row) : args_field(argument, args);
        ASAN_UNPOISON_MEMORY_REGION(field, argument->size);
        if (i >= form->count)
            omit_argument(argument, field);
        else
            complete &=
                read_argument(argument, &call->values[index][i], scratch, NULL, field) == READ_OK;
    }
    return complete && !failed(scratch);
}

static const void *view_of_rows(const Call *call, Row *row, Host *scratch)
{
    const StateType *type = call->form.function->state;
    void *state = host_zalloc(scratch, 1, type->parts.size);
    ASAN_UNPOISON_MEMORY_REGION(&row->weight, sizeof row->weight);
    for (size_t i = 0; i < call->rows && !failed(scratch); i++) {
        row->weight = 1;
        UpdateState *update = read_side(call, i, row, NULL, scratch) ? type->update : type->skip;
        if (!failed(scratch) && call->form.cross_check)
            call->form.cross_check(row, scratch);
        if (!failed(scratch) && (!type->check || type->check(state, scratch, row, 1)) && update &&
            row->weight > 0)
            update(state, scratch, row, 1);
    }
    return type->view && !failed(scratch) ? type->view(state, scratch, scratch) : NULL;
}

static void run_poisoned(const Call *call, Row *row, Args *args)
{
    const Function *function = call->form.function;
    const void *view = function->state ? view_of_rows(call, row, args->scratch) : NULL;
    if ((function->state && !view) || !read_side(call, 0, NULL, args, args->scratch))
        return;
    if (function->evaluate)
        function->evaluate(view, args);
    void *cursor = function->table ? function->table->open(args) : NULL;
    for (SqlValue values[MAX_COLUMNS]; cursor && function->table->next(cursor, values);)
        continue;
}

TEST(no_state_or_formula_reads_a_field_that_its_row_does_not_list)
{
    Scratch memory;
    for (const Example *example = all_examples(16, scratch_open(&memory, host)); example;
         example = example->next) {
        Scratch scratch;
        scratch_open(&scratch, host);
        Row *row = host_alloc(&scratch.host, 1, sizeof *row);
        Args *args = host_alloc(&scratch.host, 1, sizeof *args);
        *args = (Args){.scratch = &scratch.host, .count = example->call.form.count};
        ASAN_POISON_MEMORY_REGION(row, sizeof *row);
        ASAN_POISON_MEMORY_REGION(&args->count + 1,
                                  (size_t)((char *)(args + 1) - (char *)(&args->count + 1)));
        run_poisoned(&example->call, row, args);
        host->fault->cause = FAULT_NONE; /* some examples pair a summary with what refuses it */
        scratch_clear(&scratch);
    }
    scratch_clear(&memory);
}
