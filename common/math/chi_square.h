/* The chi-square distribution. */
#ifndef SQLMETRICS_CHI_SQUARE_H
#define SQLMETRICS_CHI_SQUARE_H

/* The chance of a larger statistic, with all its digits however small. NaN with no freedom. */
double chi_square_tail(double statistic, double degrees_of_freedom);

#endif
