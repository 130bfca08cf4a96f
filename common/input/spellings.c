#include "input/spellings.h"

#include "contract/argument.h"
#include "input/number_text.h"

static bool is_default_name(Span text)
{
    if (!(*text.at == 'L' && skip_prefix(&text, "LABEL_")) &&
        !(*text.at == '_' && skip_prefix(&text, "__label__")))
        return false;
    const char *digits = text.at;
    while (text.at < text.end && *text.at >= '0' && *text.at <= '9')
        text.at++;
    return text.at == text.end && text.at > digits;
}

/* A single letter, which a label may be, is too likely to be a name here. */
static bool is_truth_word(Span text, WordMeaning meaning)
{
    return span_size(text) > 1 && (meaning == MEANS_TRUE || meaning == MEANS_FALSE);
}

unsigned spelling_of_text(Span text)
{
    enum { LONGEST_WORD = 5 };
    double number;
    if (*text.at >= '+' && *text.at <= '9') {
        if (read_signed_integer(text, &(int64_t){0}))
            return SPELLED_WITH_SIGN;
        bool is_number = read_number_text(text, &number) == TEXT_NUMBER;
        return is_number && number > 0 && number < 1 ? SPELLED_FRACTION : SPELLED_NAME;
    }
    if (span_size(text) > LONGEST_WORD)
        return is_default_name(text) ? SPELLED_DEFAULT_NAME : SPELLED_NAME;
    WordMeaning meaning = meaning_of_word(text);
    if (meaning == MEANS_MISSING)
        return SPELLED_MISSING;
    return is_truth_word(text, meaning) ? SPELLED_TRUTH_WORD : SPELLED_NAME;
}

Tag respelled(Tag name)
{
    if (name.type != TAG_TEXT)
        return name;
    WordMeaning meaning = meaning_of_word(tag_text(name));
    if (is_truth_word(tag_text(name), meaning))
        return integer_tag(meaning == MEANS_TRUE);
    int64_t integer;
    return read_signed_integer(tag_text(name), &integer) ? integer_tag(integer) : name;
}

static bool are_words_against_bits(unsigned words, unsigned bits)
{
    return words == SPELLED_TRUTH_WORD && (bits | SPELLED_0_OR_1) == SPELLED_0_OR_1;
}

bool may_respell(Spellings rows)
{
    unsigned truth = rows.truth & ~(unsigned)SPELLED_MISSING;
    unsigned predicted = rows.predicted & ~(unsigned)SPELLED_MISSING;
    if ((truth | predicted) & ~(unsigned)(SPELLED_INTEGER | SPELLED_WITH_SIGN))
        return are_words_against_bits(truth, predicted) || are_words_against_bits(predicted, truth);
    return (truth | predicted) & SPELLED_WITH_SIGN || rows.truth & SPELLED_MISSING;
}

bool hint_at_clash(unsigned clashes, Host *host)
{
    if (clashes & SPELLED_DEFAULT_NAME)
        return hint(host, "those are a library's default names: if their numbers are your classes, "
                          "write replace(replace(CAST(x AS text), 'LABEL_', ''), '__label__', '')");
    return hint(host, HINT_AT_A_SCORE "if it is a class, make names of both sides: "
                                      "f('c' || truth, 'c' || predicted)");
}
