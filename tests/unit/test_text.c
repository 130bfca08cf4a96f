#include "check.h"

#include "base/decimal.h"
#include "base/hash.h"
#include "base/show.h"
#include "base/tag.h"
#include "input/number_text.h"

static Span span(const char *text)
{
    return (Span){text, text + strlen(text)};
}

TEST(text_reads_as_people_mean_it)
{
    static const struct {
        const char *text;
        double number;
    } cases[] = {
        {" 0.73 ", 0.73},
        {"7.3e-1", 0.73},
        {"+.73", 0.73},
        {"0,73", 0.73},
        {"73%", 0.73},
        {"73,5\xc2\xa0%", 0.735},
        {"1,234.5", 1234.5},
        {"1.234,5", 1234.5},
        {"1 234,5", 1234.5},
        {"1\xe2\x80\xaf"
         "234",
         1234},
        {"1,234,567", 1234567},
        {"1.234.567", 1234567},
        {"1.234", 1.234},
        {"0,123", 0.123},
        {"1234,567", 1234.567},
        {"1,234E-05", 1.234e-5},
        {"5.", 5},
        {"\xe2\x88\x92"
         "2.5",
         -2.5},
        {"INF", INFINITY},
        {"-Infinity", -INFINITY},
        {"1e999", INFINITY},
        {"0.30000000000000004", 0.30000000000000004},
        {"4.9e-324", 0x1p-1074},
        {"1e-99999999999999999999", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double number;
        CHECK(read_number_text(span(cases[i].text), &number) == TEXT_NUMBER);
        CHECK_SAME(number, cases[i].number);
    }
}

TEST(text_that_is_no_number_is_never_one)
{
    static const char *const junk[] = {
        "0.5abc", "$12",   "#DIV/0!", ".",   "-",       "1e",          "e5",  "1,23,456", "1 23",
        "1..2",   "1.2.3", "0x10",    "--1", "1,234,5", "1,234.567,8", "5%%", "1,",       "0 123"};
    static const char *const missing[] = {"",    " ",    "NA",   "n/a", "#N/A",
                                          "NaN", "null", "None", "\\N"};
    double number;
    for (size_t i = 0; i < COUNT_OF(junk); i++)
        CHECK(read_number_text(span(junk[i]), &number) == TEXT_JUNK);
    for (size_t i = 0; i < COUNT_OF(missing); i++)
        CHECK(read_number_text(span(missing[i]), &number) == TEXT_MISSING);
    CHECK(read_number_text(span("-1,234"), &number) == TEXT_AMBIGUOUS);
    CHECK_SAME(number, -1.234);
}

TEST(a_far_digit_breaks_a_tie_in_rounding)
{
    char text[1200] = "9007199254740993.";
    memset(text + 17, '0', 1000);
    double number;
    CHECK(read_number_text(span(text), &number) == TEXT_NUMBER);
    CHECK_SAME(number, 9007199254740992.0);
    text[1017] = '1';
    CHECK(read_number_text(span(text), &number) == TEXT_NUMBER);
    CHECK_SAME(number, 9007199254740994.0);
}

TEST(formatted_numbers_read_back)
{
    CHECK(strcmp(format_number(0.1).text, "0.1") == 0 && strcmp(format_number(64).text, "64") == 0);
    for (int i = 0; i < 5000; i++) {
        double x = ldexp(random_unit() - 0.5, i % 2000 - 1000), back;
        NumberText text = format_number(x);
        CHECK(read_number_text(span(text.text), &back) == TEXT_NUMBER);
        CHECK_SAME(back, x);
    }
}

TEST(formatted_numbers_are_short_and_laid_out_as_printf_would)
{
    static const char *const texts[] = {"0",
                                        "-0",
                                        "100",
                                        "-12.5",
                                        "0.0001",
                                        "1e-05",
                                        "1e+15",
                                        "1e+23",
                                        "100000000000000",
                                        "9007199254740992",
                                        "0.3333333333333333",
                                        "0.30000000000000004",
                                        "-1.5e-300",
                                        "1.7976931348623157e+308"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        double x;
        CHECK(read_number_text(span(texts[i]), &x) == TEXT_NUMBER);
        CHECK(strcmp(format_number(x).text, texts[i]) == 0);
    }
}

TEST(classes_know_an_integer_when_they_see_one)
{
    static const char *const text[] = {
        "07", "+7", "7.", "7.5", "1e3", "-", "NA", "9223372036854775808", "92233720368547758070"};
    for (size_t i = 0; i < COUNT_OF(text); i++)
        CHECK(tag_of_text(span(text[i])).type == TAG_TEXT);
    CHECK(tag_compare(tag_of_text(span("\xc2\xa0-7.000\t")), integer_tag(-7)) == 0);
    CHECK(tag_of_text(span("-9223372036854775808")).integer == INT64_MIN);
    CHECK(tag_of_text(span(" \xe3\x80\x80")).type == TAG_MISSING);
}

TEST(shown_text_is_short_and_valid)
{
    char text[400];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = "\xe2\x82\xac\xff"[i % 4];
    SqlValue value = bytes_value(VALUE_TEXT, text, sizeof text);
    Shown shown = show(&value);
    CHECK(utf8_is_valid(span(shown.text)) && strstr(shown.text, "\\xff") &&
          strstr(shown.text, "...'"));
}

TEST(shown_text_has_no_control_characters)
{
    /* ESC, DEL, the one-character CSI, a line separator and an isolate with its end; then "é". */
    const char *text = "\x1b\x7f\xc2\x9b\xe2\x80\xa8\xe2\x81\xa7\xe2\x81\xa9\xc3\xa9";
    SqlValue value = bytes_value(VALUE_TEXT, text, strlen(text));
    CHECK(strcmp(show(&value).text, "'\\x1b\\x7f\\u009b\\u2028\\u2067\\u2069\xc3\xa9'") == 0);
}

/* From the reference implementation, through Python's xxhash. */
TEST(xxh64_matches_the_reference)
{
    const char *text = "Forty-seven bytes reach each tail of this hash.";
    CHECK(xxh64("", 0, 0) == UINT64_C(0xEF46DB3751D8E999));
    CHECK(xxh64(text, strlen(text), 7) == UINT64_C(0x8E6BA3902AAE7CAB));
}
