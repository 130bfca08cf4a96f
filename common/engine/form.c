#include "engine/form.h"

/* (label, score, threshold, ..., weight) becomes (label, predicted, ...), less the threshold. */
static bool find_hard_form(const Function *function, Form *form)
{
    form->total = 0;
    for (const Argument *const *each = function->arguments; *each; each++)
        if ((*each)->field != FIELD_threshold && (*each)->field != FIELD_weight)
            form->arguments[form->total++] = (*each)->as_decision ? (*each)->as_decision : *each;
    form->arguments[form->total++] = find_argument(function, FIELD_threshold);
    return form->count == form->total - 1;
}

static bool find_full_form(const Function *function, Form *form)
{
    for (const Argument *const *each = function->arguments; *each; each++) {
        bool given = form->total < form->count;
        if (!given && !(*each)->optional)
            return false;
        if (given || (*each)->field != FIELD_weight)
            form->arguments[form->total++] = *each;
    }
    return form->count <= form->total;
}

/*
 * Read as integers, the bits of doubles rise with their magnitude, and NaN's are above them all. So
 * one unsigned subtraction tests a range. For a range that is symmetric about 0, the mask drops the
 * sign bit. For any other, the sign bit stays, so a negative number fails and goes the long way.
 */
static QuickCheck check_for(const Argument *argument)
{
    uint64_t low = argument->min > 0 ? bits_of(argument->min) : 0;
    bool is_label = argument->min == 0 && argument->max == 1;
    return (QuickCheck){.mask = argument->min == -argument->max ? INT64_MAX : UINT64_MAX,
                        .low = low,
                        .span = bits_of(argument->max) - low,
                        .in_row = (uint16_t)argument->in_row,
                        .holds = (uint8_t)argument->type->holds,
                        .rule = !argument->whole ? IN_RANGE
                                : is_label       ? ZERO_OR_ONE
                                                 : WHOLE_IN_RANGE};
}

bool find_form(const Function *function, int count, Form *form)
{
    *form = (Form){.function = function, .count = count, .route = NUMBERS_ONLY};
    if (!find_full_form(function, form) &&
        !(function->traits & HAS_HARD_FORM && find_hard_form(function, form)))
        return false;
    for (int i = 0; i < count; i++) {
        const Argument *argument = form->arguments[i];
        Holding holds = argument->type->holds;
        bool is_constant_document = holds == HOLDS_DOCUMENT && argument->role == PARAMETER;
        form->has_document |= is_constant_document;
        if ((holds == HOLDS_DOCUMENT && !is_constant_document) || holds == HOLDS_OTHER ||
            argument->max < 0)
            form->route = LONG_WAY;
        else if (holds != HOLDS_NUMBER && form->route == NUMBERS_ONLY)
            form->route = NUMBERS_AND_TAGS;
        if (argument->cross_check)
            form->cross_check = argument->cross_check;
        form->checks[i] = check_for(argument);
        if (argument->role == PARAMETER) {
            form->checks[i].rule = SAME_AS_BEFORE;
            form->checks[i].constant = (uint8_t)form->constant_count++;
        }
    }
    if (function->state) {
        form->update = function->state->update;
        form->needs_care = form->cross_check || function->state->check;
        for (int i = count; i < form->total; i++)
            form->needs_care |= form->arguments[i]->in_row != 0;
    }
    return true;
}
