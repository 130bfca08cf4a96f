/* Every function, with each allocation refused and each look for cancellation answered in turn. */
#include "check.h"

#include <stdlib.h>

#include "examples.h"

enum { FEW_ROWS = 16 };

/* A function may do without memory that it asked for, if its results stay the same. */
static void try_step(const Call *call, Cause kind, long step, uint64_t untroubled)
{
    TestHost host;
    test_host_open(&host);
    *(kind == FAULT_MEMORY ? &host.refuse_at : &host.cancel_at) = step;
    bool same = run_call(call, &host).digest == untroubled;
    if (host.fault.cause != kind && !(same && kind == FAULT_MEMORY))
        check_failed(call->form.function->name, call->form.count, "step %ld gave \"%s\"", step,
                     failed(&host.host) ? host.fault.message : "no fault");
}

/*
 * Tries every step of a call that takes at most `all_up_to`, which FAULT_STEPS can raise. A longer
 * call mostly repeats itself, and gets a few that are spread on a logarithmic scale from each end.
 */
static void try_steps(const Call *call, Cause kind, long all_up_to)
{
    enum { FEW_STEPS = 4 };
    TestHost host;
    test_host_open(&host);
    uint64_t untroubled = run_call(call, &host).digest;
    long steps = kind == FAULT_MEMORY ? host.allocations : host.polls;
    const char *wanted = getenv("FAULT_STEPS");
    if (steps <= all_up_to || (wanted && steps <= strtol(wanted, NULL, 10))) {
        for (long step = 1; step <= steps; step++)
            try_step(call, kind, step, untroubled);
        return;
    }
    for (int i = 0; i < FEW_STEPS; i++) {
        long step = (long)pow((double)steps, (i + random_unit()) / FEW_STEPS);
        try_step(call, kind, i % 2 ? steps + 1 - step : step, untroubled);
    }
}

static void try_all_examples(Cause kind, long all_up_to, Host *host)
{
    Scratch memory;
    for (const Example *example = all_examples(FEW_ROWS, scratch_open(&memory, host)); example;
         example = example->next)
        try_steps(&example->call, kind, all_up_to);
    scratch_clear(&memory);
}

static void try_many_rows(const Function *function, size_t rows, Style style, Host *host)
{
    Form form;
    for (int count = MAX_ARGUMENTS; !find_form(function, count, &form);)
        count--;
    Scratch memory;
    Call call = example_call(&form, rows, style, scratch_open(&memory, host));
    try_steps(&call, FAULT_MEMORY, rows < 10000 ? 150 : 0);
    try_steps(&call, FAULT_CANCELLED, 0);
    scratch_clear(&memory);
}

/* Or the tests below would try nothing but the way to an error. */
TEST(every_function_has_an_example_with_a_result)
{
    Scratch memory;
    size_t values[FUNCTION_COUNT] = {0};
    for (const Example *example = all_examples(FEW_ROWS, scratch_open(&memory, host)); example;
         example = example->next) {
        TestHost own;
        test_host_open(&own);
        Outcome outcome = run_call(&example->call, &own);
        if (!failed(&own.host))
            values[example->call.form.function - catalogue] += outcome.values;
    }
    scratch_clear(&memory);
    for (int i = 0; i < FUNCTION_COUNT; i++)
        if (values[i] == 0)
            check_failed(catalogue[i].name, 0, "needs a better example in examples.c");
}

TEST(any_allocation_may_be_refused)
{
    try_all_examples(FAULT_MEMORY, 1000, host);
}

TEST(any_loop_may_be_cancelled)
{
    try_all_examples(FAULT_CANCELLED, 300, host);
}

/* With more rows a sort needs memory of its own, and arrays grow and are compacted. */
TEST(states_of_many_rows_may_be_refused_or_cancelled)
{
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++) {
        const Function *first = catalogue;
        while (first->state != function->state)
            first++;
        if (function == first && function->state && function->state->grows)
            try_many_rows(function, 700, STYLE_PLAIN, host);
    }
    /* Enough for tied scores to be collapsed as they arrive. */
    try_many_rows(&catalogue[FUNCTION_roc_auc], 400000, STYLE_SPARSE, host);
}
