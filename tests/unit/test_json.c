#include "check.h"

#include "base/scratch.h"
#include "input/json.h"

static const Json *parse(const char *text, Host *scratch)
{
    return json_parse((Span){text, text + strlen(text)}, "costs", 4, scratch);
}

TEST(json_nested_values_are_walked_in_order)
{
    Scratch memory;
    Host *scratch = scratch_open(&memory, host);
    const Json *object =
        parse(" {\"a\": [[], {\"x\":null}, -1.5e2], \"b\":true, \"c\":\"\", \"c\":0}\n", scratch);
    CHECK(object && object->type == JSON_OBJECT && object->count == 4 && !json_next(object));
    const Json *item = json_first(json_member(object, "a"));
    CHECK(item->type == JSON_ARRAY && !json_first(item));
    item = json_next(item);
    CHECK(json_member(item, "x")->type == JSON_NULL);
    item = json_next(item);
    CHECK(item->number == -150 && !json_next(item));
    CHECK(strcmp(show_json(item).text, "-1.5e2") == 0);
    CHECK(json_member(object, "b")->number == 1);
    CHECK(json_is_string(json_next(json_member(object, "b")), ""));
    CHECK(!json_member(object, "c") && !json_member(object, "x"));
    scratch_clear(&memory);
}

TEST(json_escapes_are_read_and_written)
{
    Scratch memory;
    Host *scratch = scratch_open(&memory, host);
    const Json *string = parse("\"\\\"a\\\\\\/\\n\\u00E9\\u20ac\\ud83d\\ude00z\"", scratch);
    CHECK(json_is_string(string, "\"a\\/\n\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80z"));
    Writer out = {.host = scratch};
    put_json_string(&out, string->text);
    put_json_tag(&out, integer_tag(-7));
    put_byte(&out, 0);
    CHECK(strcmp((const char *)out.bytes,
                 "\"\\\"a\\\\/\\u000a\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80z\"\"-7\"") == 0);
    scratch_clear(&memory);
}

TEST(json_faults_give_their_position)
{
    static const char *const cases[][2] = {
        {"", "position 1 expected a value, found the end"},
        {"[1,]", "position 4 expected a value"},
        {"[01]", "position 3 expected ',' or ']'"},
        {"[.5]", "position 2"},
        {"[1.]", "position 4 expected a digit"},
        {"-", "position 2"},
        {"1e+", "position 4"},
        {"[NaN]", "position 2"},
        {"[1] 2", "position 5 expected the end"},
        {"{'a':1}", "position 2 expected a key"},
        {"{\"\xc3\xa9\" 1}", "position 6 expected ':'"},
        {"{\"a\":1]", "position 7"},
        {"\"a", "closing quote"},
        {"\"a\\", "position 3"},
        {"\"\t\"", "control character"},
        {"\"\xc0\xaf\"", "UTF-8"},
        {"\"\\x\"", "position 2 expected the escape"},
        {"\"\\u12\"", "escape"},
        {"\"\\u0000\"", "escape"},
        {"\"\\ud83d\"", "escape"},
        {"\"\\ude00\\ud83d\"", "escape"},
        {"[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]", "position 17 expected a value that is nested less"},
        {"[1,2,3,4,5]", "costs is past the limit of 4"},
    };
    Scratch memory;
    Host *scratch = scratch_open(&memory, host);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!parse(cases[i][0], scratch));
        CHECK_FAULT(host, cases[i][1]);
    }
    scratch_clear(&memory);
}
