/*
 * The rows of the catalogue as data, each tied to its arguments, its state and its formula.
 *
 * This file includes catalogue.def five times, each time with another macro defined. The passes
 * make the texts of the words, the offsets of the fields, an Argument for each argument, an adapter
 * for each formula, and the array `catalogue`. docs/architecture.md follows one row through them.
 */
#include "catalogue/formulas.h"
#include "states/mean.h"

const char *const word_texts[WORD_COUNT] = {
#define WORD(word) [WORD_##word] = #word,
#include "catalogue/catalogue.def"
};

/* Where each field lies in a Row and in Args; 0 where it is absent. */
#define ARGUMENT(ID, name, side, field, type, ...)                                                 \
    EITHER_SIDE_##side(typedef type##_content field##_field;                                       \
                       enum {field##_in_row = ROW_SIDE_##side(offsetof(Row, field)) + 0,           \
                             field##_in_args = ARGS_SIDE_##side(offsetof(Args, field)) + 0};)
#include "catalogue/catalogue.def"

/* Each Argument is an array of one, so that a row can list it as LABEL and not as &LABEL. */
#define ARGUMENT(ID, name_, side, field_, type_, example_, ...)                                    \
    _Static_assert(__builtin_types_compatible_p(type_##_content, field_##_field),                  \
                   #ID " does not fit its field");                                                 \
    static const Argument ID[1] = {{.id = #ID,                                                     \
                                    .name = (name_),                                               \
                                    .type = &type_##_type,                                         \
                                    .field = FIELD_##field_,                                       \
                                    .size = sizeof(field_##_field),                                \
                                    .in_row = field_##_in_row,                                     \
                                    .in_args = field_##_in_args,                                   \
                                    .example = (example_),                                         \
                                    __VA_ARGS__}};
#include "catalogue/catalogue.def"

/*
 * Each formula takes its own type of view. An adapter gives them all one signature, since calling
 * through a cast function pointer would be undefined.
 */
#define ADAPTER(name, call)                                                                        \
    static SqlValue evaluate_##name(const void *view, const Args *args)                            \
    {                                                                                              \
        return call;                                                                               \
    }
#define ADAPT_NUMBER_AGGREGATE(name, traits) ADAPTER(name, real_value(name(view, args)))
#define ADAPT_VALUE_AGGREGATE(name, traits) ADAPTER(name, name(view, args))
#define ADAPT_MEAN_AGGREGATE(name, traits)                                                         \
    ADAPTER(name, real_value(*(const double *)view))                                               \
    static bool update_##name(void *state, Host *host, const Row *row, int sign)                   \
    {                                                                                              \
        return mean_add(state, host, name(row), row->weight, sign);                                \
    }                                                                                              \
    static const StateType name##_state = {{ARRAY_OF(Mean, 1, mean_part)},                         \
                                           .update = update_##name,                                \
                                           .view = view_mean,                                      \
                                           .summary = (traits)&IN_BINARY_SUMMARY ? SUMMARY_BINARY  \
                                                                                 : SUMMARY_NONE};
#define ADAPT_SUMMARY_AGGREGATE(name, traits)
#define ADAPT_NUMBER_SCALAR(name, traits) ADAPTER(name, real_value(name(args)))
#define ADAPT_VALUE_SCALAR(name, traits) ADAPTER(name, name(args))
#define ADAPT_TABLE_FUNCTION(name, traits)
#define UNWRAP(...) __VA_ARGS__
#define ROW(name, shape, state, list, result, traits, ...)                                         \
    _Static_assert(COUNT_OF(((const Argument *[]){UNWRAP list})) <= MAX_ARGUMENTS,                 \
                   #name " has too many arguments");                                               \
    ADAPT_##shape(name, traits)
#include "catalogue/catalogue.def"

#define LINK_NUMBER_AGGREGATE(name, state_) .state = &state_##_state, .evaluate = evaluate_##name
#define LINK_VALUE_AGGREGATE LINK_NUMBER_AGGREGATE
#define LINK_MEAN_AGGREGATE LINK_NUMBER_AGGREGATE
#define LINK_SUMMARY_AGGREGATE(name, state_) .state = &state_##_state
#define LINK_NUMBER_SCALAR(name, state_) .evaluate = evaluate_##name
#define LINK_VALUE_SCALAR LINK_NUMBER_SCALAR
#define LINK_TABLE_FUNCTION(name, state_) .table = &(name)

const Function catalogue[FUNCTION_COUNT] = {
#define ROW(name, shape, state_, list, result, traits, ...)                                        \
    {#name, {UNWRAP list}, (result), (traits), LINK_##shape(name, state_)},
#include "catalogue/catalogue.def"
};
