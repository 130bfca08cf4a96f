/* Doubles rounded to 1 to 9 significant decimal digits. 0 and the infinities stay as they are. */
#ifndef SQLMETRICS_ROUNDING_H
#define SQLMETRICS_ROUNDING_H

/* The largest such decimal whose double is not above x, exactly. */
double floor_to_digits(double x, int digits);

/* The nearest, for display: a near tie may go either way. */
double round_to_digits(double x, int digits);

#endif
