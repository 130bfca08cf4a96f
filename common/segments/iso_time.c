#include "segments/iso_time.h"

#include "input/number_text.h"

/* Exactly that many digits, for a number from 0 to `max`. */
static bool read_field(Span *text, int digits, int max, int *number)
{
    for (*number = 0; digits > 0; digits--, text->at++) {
        if (text->at == text->end || *text->at < '0' || *text->at > '9')
            return false;
        *number = 10 * *number + (*text->at - '0');
    }
    return *number <= max;
}

/* Years start in March here, so that a leap day comes last. */
static int day_number(int year, int month, int day)
{
    int years = year + 400 - (month < 3), months = (month + 9) % 12;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day;
}

static bool read_date(Span *text, double *seconds)
{
    int year, month, day = 1;
    if (!read_field(text, 4, 9999, &year) || !skip_prefix(text, "-") ||
        !read_field(text, 2, 12, &month) ||
        (skip_prefix(text, "-") && !read_field(text, 2, 31, &day)))
        return false;
    *seconds = 86400.0 * day_number(year, month, day);
    return month > 0 && day > 0;
}

static bool read_zone(Span *text, double *seconds)
{
    int hours, minutes = 0, sign = skip_prefix(text, "+") ? 1 : -skip_prefix(text, "-");
    if (sign == 0) {
        skip_prefix(text, "Z");
        return true;
    }
    if (!read_field(text, 2, 23, &hours))
        return false;
    skip_prefix(text, ":");
    bool valid = text->at == text->end || read_field(text, 2, 59, &minutes);
    *seconds -= sign * (3600 * hours + 60 * minutes);
    return valid;
}

static bool read_clock(Span text, double *seconds)
{
    int hour, minute, second = 0, digit;
    if (!read_field(&text, 2, 24, &hour) || !skip_prefix(&text, ":") ||
        !read_field(&text, 2, 59, &minute) ||
        (skip_prefix(&text, ":") && !read_field(&text, 2, 60, &second)))
        return false;
    double fraction = 0, unit = 1;
    if (skip_prefix(&text, "."))
        while (read_field(&text, 1, 9, &digit))
            fraction += digit * (unit /= 10);
    *seconds += 3600 * hour + 60 * minute + second + fraction;
    return read_zone(&text, seconds) && text.at == text.end;
}

TimeForm read_iso_time(Span text, double *seconds)
{
    *seconds = 0;
    if (read_clock(text, seconds))
        return TIME_OF_DAY;
    if (!read_date(&text, seconds))
        return NO_TIME;
    bool has_clock = skip_prefix(&text, "T") || skip_prefix(&text, " ");
    return (has_clock ? read_clock(text, seconds) : text.at == text.end) ? DATED_TIME : NO_TIME;
}
