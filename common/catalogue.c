#include "formulas.h"

enum {
    NO_ARGUMENT,
#define ARGUMENT(ID, ...) ID,
#include "catalogue.def"
};

static const Argument arguments[] = {
#define ARGUMENT(ID, name_, field, kind_, example_, ...)                                           \
    [ID] = {.name = (name_),                                                                       \
            .offset = offsetof(Args, field),                                                       \
            .size = sizeof(((Args *)0)->field),                                                    \
            .kind = &kind_##_kind,                                                                 \
            .example = (example_),                                                                 \
            __VA_ARGS__},
#include "catalogue.def"
};

/* Formulas differ in type. These adapters give them one, without casting function pointers. */
#define ADAPTER(name, call)                                                                        \
    static SqlValue evaluate_##name(const void *view, const Args *args)                            \
    {                                                                                              \
        return call;                                                                               \
    }
#define ADAPT_NUMBER_AGGREGATE(name) ADAPTER(name, real_value(name(view, args)))
#define ADAPT_VALUE_AGGREGATE(name) ADAPTER(name, name(view, args))
#define ADAPT_SUMMARY_AGGREGATE(name)
#define ADAPT_NUMBER_SCALAR(name) ADAPTER(name, real_value(name(args)))
#define ADAPT_VALUE_SCALAR(name) ADAPTER(name, name(args))
#define ADAPT_TABLE_FUNCTION(name)
#define ROW(name, shape, ...) ADAPT_##shape(name)
#include "catalogue.def"

#define LINK_NUMBER_AGGREGATE(name, state_) .state = &state_##_state, .evaluate = evaluate_##name
#define LINK_VALUE_AGGREGATE(name, state_) .state = &state_##_state, .evaluate = evaluate_##name
#define LINK_SUMMARY_AGGREGATE(name, state_) .state = &state_##_state
#define LINK_NUMBER_SCALAR(name, state_) .evaluate = evaluate_##name
#define LINK_VALUE_SCALAR(name, state_) .evaluate = evaluate_##name
#define LINK_TABLE_FUNCTION(name, state_) .table = &(name)
#define UNWRAP(...) __VA_ARGS__

const Function catalogue[FUNCTION_COUNT] = {
#define ROW(name_, shape, state_, list, result_, traits_, ...)                                     \
    {.name = #name_,                                                                               \
     .arguments = {UNWRAP list},                                                                   \
     .result = (result_),                                                                          \
     .traits = (traits_),                                                                          \
     LINK_##shape(name_, state_)},
#include "catalogue.def"
};

const Argument *argument_of(const Function *function, int position)
{
    int id = function->arguments[position];
    return id == NO_ARGUMENT ? NULL : &arguments[id];
}

bool takes_weight(const Function *function)
{
    return memchr(function->arguments, WEIGHT, sizeof function->arguments) != NULL;
}

/* (label, score, threshold, ..., weight) becomes (label, predicted, ...), less the threshold. */
static bool find_hard_form(const Function *function, Form *form)
{
    form->total = 0;
    for (const uint8_t *id = function->arguments; *id != NO_ARGUMENT; id++)
        if (*id != THRESHOLD && *id != WEIGHT)
            form->arguments[form->total++] = &arguments[*id == SCORE ? PREDICTED : *id];
    form->arguments[form->total++] = &arguments[THRESHOLD];
    return form->count == form->total - 1;
}

static bool find_full_form(const Function *function, Form *form)
{
    form->total = 0;
    for (const uint8_t *id = function->arguments; *id != NO_ARGUMENT; id++) {
        bool given = form->total < form->count;
        if (!given && !arguments[*id].optional)
            return false;
        if (given || *id != WEIGHT)
            form->arguments[form->total++] = &arguments[*id];
    }
    return form->count <= form->total;
}

/* Bits rise with magnitude. So a range is tested whole if symmetric, and else from 0 up. */
static QuickCheck check_for(const Argument *argument)
{
    uint64_t low = argument->min > 0 ? bits_of(argument->min) : 0;
    return (QuickCheck){.mask = argument->min == -argument->max ? INT64_MAX : UINT64_MAX,
                        .low = low,
                        .span = bits_of(argument->max) - low,
                        .offset = (uint16_t)argument->offset,
                        .field = (uint8_t)argument->kind->field,
                        .rule = argument->whole ? ZERO_OR_ONE : IN_RANGE}; /* labels, by row */
}

bool find_form(const Function *function, int count, Form *form)
{
    *form = (Form){.function = function, .count = count, .numeric = true, .simple = true};
    form->update = function->state ? function->state->update : NULL;
    if (!find_full_form(function, form) &&
        !(function->traits & HAS_HARD_FORM && find_hard_form(function, form)))
        return false;
    for (int i = 0, constants = 0; i < count; i++) {
        const Argument *argument = form->arguments[i];
        FieldType field = argument->kind->field;
        form->numeric &= field == FIELD_NUMBER;
        form->simple &= field == FIELD_NUMBER || field == FIELD_WORD || field == FIELD_CLASS;
        form->checks[i] = check_for(argument);
        if (argument->role == PARAMETER && field != FIELD_DOCUMENT)
            form->checks[i].rule = FIRST_CONSTANT + constants++;
    }
    return true;
}
