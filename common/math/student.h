/* Student's t distribution. Both functions give NaN unless `freedom` is finite and at least 1. */
#ifndef SQLMETRICS_STUDENT_H
#define SQLMETRICS_STUDENT_H

/* The chance of a value further from 0 than t, on either side. */
double student_pvalue(double t, double freedom);

/* The t within which a value lies with probability `level`: 2.228 for 0.95 and a freedom of 10. */
double student_critical_value(double level, double freedom);

#endif
